## Profiles and leaderboards

players-online = Online
players-a-bot = A bot
players-here-since = Here since { $day }
players-settings = Settings
# A verb, on a button.
players-challenge = Challenge
players-no-rated-games = No rated games yet
players-won-drawn-lost = { $wins } won · { $draws } drawn · { $losses } lost
players-in-play = In play
players-games = Games
players-filter-the-games = Filter the games
players-game = Game
players-any-game = Any game
players-result = Result
players-any-result = Any result
players-won = Won
players-drawn = Drawn
players-lost = Lost
players-stakes = Stakes
players-rated-or-not = Rated or not
players-rated = Rated
players-casual = Casual
players-opponent = Opponent
players-no-such-leaderboard = There is no such leaderboard.
players-leaderboard = { $pool } leaderboard
players-players = Players
players-challenge-by-name = Challenge by name
players-leaderboards = Leaderboards
players-nobody-finished-rated = Nobody has finished a rated game yet.
players-people = People
players-bots = Bots
players-marks-provisional-rating = ? marks a provisional rating, from fewer than ten games.
# In the ranking: 1, 2, 3.
players-place = Place
players-player = Player
players-rating = Rating
players-provisional = Provisional
players-rating-graph-from = Rating graph: from { $first } to { $last }
