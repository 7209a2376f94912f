# What this language's speakers call it, for the menu.
language-name = English
# A list is built from the left: "a, b" and then "a, b and c".
language-list = { $list }, { $next }
language-list-end = { $list } and { $next }
