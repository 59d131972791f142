### Settings and licences.
