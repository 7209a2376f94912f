language-name = Français
language-list = { $list }, { $next }
language-list-end = { $list } et { $next }
