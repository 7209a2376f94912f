## The moderators' page, blocked players, and the page about the site

about-moderation = Moderation
about-make-an-invitation = Make an invitation
about-reports = Reports
about-settled = Settled
about-search = Search
about-log = Log
about-name-link = A name, or a link
about-show-more = Show more
about-blocked-players = Blocked players
about-their-challenges-messages = Their challenges and messages do not reach you, and they find no seat at your tables. They are not told.
about-about = About
about-contact = Contact
about-host-named-no = The host has named no contact.
about-report-player-use = To report a player, use the button on their profile, or beside a game’s chat.
about-what-stored-about = What is stored about you
about-name-hash-password = Your name, a hash of your password, when you joined, and when you were last here. One cookie keeps you signed in, and another remembers your choice of language.
about-games-their-chat = Your games with their chat, and your ratings, tournaments, puzzles, reviews and studies. Anyone with a game’s link can see it and its chat.
about-settings-holidays-conditional = Your settings, holidays, conditional moves and blocks, which nobody else sees.
about-if-ask-notices = If you ask for notices: your mail address, or your browser’s push address.
about-reports-about-until = Reports by you and about you, until a year after they are settled. What moderators did is logged for a year, with names.
about-network-address-used = Your network address is used to limit requests, and is not stored, though the host can have it logged. There are no trackers, and nothing is loaded from other sites.
about-accounts-settings-can = In your account’s settings you can download your games and studies, and delete the account. That erases your name, chat and all the rest; opponents keep their games. A guest is erased after 90 days away. The host’s backups hold what was erased until they are replaced.
