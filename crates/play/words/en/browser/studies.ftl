# A saved study's page.

studies-by = By { $owner }
studies-saved = Saved
studies-saving = Saving…
studies-offline = Not saved yet. Trying again…
studies-reading = Your own moves here are not saved
studies-on-device = Kept in this browser
studies-refused = A change was not saved. { $cause }
studies-unsaved-comment = Your comment, to copy
studies-dismiss = Dismiss
studies-gone = This study has been deleted or made private. You can still export what you see.
studies-chapter = Chapter { $number }
studies-follow = Follow { $owner }
studies-editor = { $name } can edit
studies-remove-editor = Remove
studies-leave = Leave
studies-remove-question = Delete “{ $name }” with all its chapters?
studies-remove-chapter-question = Delete this chapter?
studies-delete = Delete
studies-large-file = The file is larger than the limit of { $limit } MiB.

## From the analysis board

studies-save-title = Save as a study
studies-name = Name
studies-save = Save
