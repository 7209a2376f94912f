## Reporting a player to the moderators, and blocking one. Report and Block are verbs.

report-report = Report
report-block = Block
report-unblock = Unblock
report-what = What happened?
report-send = Send
report-thanks = Thank you. The moderators have your report.
report-title = Report { $name }
report-blocked = { $name } is blocked, and is not told.
report-nobody = You have blocked nobody.
