## The pages of puzzles and lessons

exercises-loading = Loading…
exercises-hint = Hint
exercises-solution = Solution
exercises-analyse = Analyse
exercises-skip = Skip
exercises-puzzles = Puzzles
exercises-kind-of-puzzle = Kind of puzzle
exercises-daily = Daily
# Puzzles solved in a row.
exercises-streak = Streak
exercises-ratings = Ratings
exercises-your-rating = Your rating
exercises-solved = Solved
exercises-difficulty = Difficulty
exercises-theme = Theme
exercises-restart = Restart
exercises-play-whole-game = Play a whole game
exercises-learn = Learn
exercises-game = Game
exercises-lesson = Lesson
exercises-steps = Steps
