language-name = Deutsch
language-list = { $list }, { $next }
language-list-end = { $list } und { $next }
