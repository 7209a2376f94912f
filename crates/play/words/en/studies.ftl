# Saved studies: named sets of chapters, each a tree of moves with comments.

studies-title = Studies
studies-new = New study
studies-create = Create the study
studies-own = Your studies
studies-public = Public studies
studies-none-own = A study keeps your analysis: chapters of moves, with variations, comments and arrows.
studies-none-public = Nobody has published a study yet.
studies-older = Older studies
studies-chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }

## Forms

studies-name = Name
studies-variant = Game
studies-from-record = Start from a record
studies-record = A record; each of its games becomes a chapter
studies-visibility = Who can see it
studies-visibility-private = Private
studies-visibility-private-help = You and your editors.
studies-visibility-link = By link
studies-visibility-link-help = Anyone with the link.
studies-visibility-public = Public
studies-visibility-public-help = Listed for everyone.
studies-share = Share
studies-settings = Settings
studies-save = Save
studies-add = Add
studies-link = Link to the study
studies-copy = Copy
studies-editors = Editors
studies-add-editor = Add an editor, by name
studies-download = Download all chapters
studies-remove = Delete the study
studies-chapter = Chapter
studies-add-chapter = New chapter
studies-edit-chapter = Edit the chapter
studies-place = Place among the chapters
studies-remove-chapter = Delete the chapter

## Refusals

studies-unknown = There is no such study, or it is private.
studies-bad-name = A name has 1 to { $limit } characters.
studies-no-game = The record holds no game.
studies-too-many-chapters = A study holds at most { $limit } chapters.
studies-too-many-moves = A chapter holds at most { $limit } moves, with those of its variations.
studies-too-large = A study holds at most { $limit } MiB. Begin another.
studies-long-comment = A comment holds at most { $limit } bytes.
studies-too-many-shapes = A position holds at most { $limit } arrows and circles.
studies-bad-shape = A shape is G, R, B or Y, and then one cell or two, as in Ge5e3.
studies-bad-mark = A mark follows a move, and is at most two of ! and ?.
studies-no-move = Name the move to delete.
studies-no-chapter = That chapter is not in the study. Somebody may have deleted it.
studies-last-chapter = A study needs at least one chapter.
studies-overtaken = Somebody has just added to this, so it was not deleted. Look at it again first.
studies-owner-only = Only the study’s owner can do this.
studies-editors-only = Only the study’s owner and editors can change it.
studies-too-many = You have { $limit } studies. Delete one first.
studies-too-many-for-guest = A guest keeps at most { $limit } studies. Sign up, or delete one.
studies-too-many-editors = A study has at most { $limit } editors.
studies-no-account = No account has that name.
studies-own-editor = The owner can edit already.
studies-blocked = That player takes no invitations from you.
