language-name = 日本語
language-list = { $list }、{ $next }
language-list-end = { $list }、{ $next }
