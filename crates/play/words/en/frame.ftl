## The menu and the frame around every page. These must be short.

frame-play = Play
frame-new-game = New game
frame-your-games = Your games
frame-lobby = Lobby
frame-learn = Learn
frame-lessons = Lessons
frame-puzzles = Puzzles
frame-analysis = Analysis
frame-studies = Studies
frame-rules = Rules
frame-community = Community
frame-tournaments = Tournaments
frame-players = Players
frame-about = About
frame-playing-needs-javascript = Playing needs JavaScript, which is off in this browser.
frame-play-and-study = Play and study { $games }.
frame-language = Language
frame-translations-written-language = The translations are written by a language model.
frame-skip-content = Skip to the content
frame-site = Site
frame-mute-sound = Mute sound
frame-switch-between-light = Switch between light and dark
frame-account = Account
frame-menu = Menu
frame-to-app = No network? Play and study in the app

## In place of a page

frame-no-page-address = There is no page at this address.
frame-not-found = Not found
frame-did-not-work = That did not work
frame-go-front-page = Go to the front page
