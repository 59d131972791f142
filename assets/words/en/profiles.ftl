### Several people on one device.

profiles = Profiles
profiles-door = For a family or a class on one device
profiles-about = Each person has their own games, rating, progress, settings and backup.
profiles-guest = Guest
profiles-nameless = Player { $number }
profiles-playing = Playing now
profiles-switch = { $name }, change profile
profiles-switched = Playing as { $name }
profiles-full = A device holds up to { $most } profiles.

profiles-add = Add a profile
profiles-create = Add
profiles-edit = Edit { $name }
profiles-edit-title = Edit profile
profiles-save = Save
profiles-name = Name
profiles-name-missing = Type a name first.
profiles-name-taken = Another profile has that name.

profiles-delete = Delete
profiles-delete-title = Delete this profile?
profiles-delete-text = The games, progress and settings of { $name } will be gone for good. Only a backup can bring them back.
profiles-clear-guest = Erase the guest's progress
profiles-clear-title = Start the guest afresh?
profiles-clear-text = The guest's games, progress and settings will be gone for good. Only a backup can bring them back.
profiles-not-deleted = Cannot delete this profile

profiles-unsaved-title = Cannot change profile
profiles-unsaved-text = Some of this profile's progress could not be saved, and would be lost. Export a backup from Settings, or make room by deleting a profile or some games in the library.
profiles-gone-title = Profile deleted
profiles-gone-text = The profile that was open here was deleted in another window or tab.
