## Notices are the browser's push notifications. They are offered at a table.

notices-title = Notices
notices-offer = Hear when it is your move, with this page closed?
notices-not-now = Not now
notices-accept = Turn on notices
notices-see-how = See how
notices-will-hear = You will hear when it is your move.

## Their switch, and what may stand in their way

notices-are-on = Notices are on.
notices-are-off = Notices are off.
notices-turn-on = Turn on
notices-turn-off = Turn off
notices-needs-https = Browsers take notices only from a site with HTTPS.
notices-home-screen = Add this site to your Home Screen, and turn notices on from there.
notices-unsupported = This browser takes no notices.
notices-blocked = Notices are blocked. Allow them in the browser’s settings for this site.
notices-not-allowed = The browser was not allowed to show notices.
notices-no-service = This browser cannot reach its push service.
notices-failed = The browser could not set notices up.
