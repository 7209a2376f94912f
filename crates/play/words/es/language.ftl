language-name = Español
language-list = { $list }, { $next }
language-list-end = { $list } y { $next }
