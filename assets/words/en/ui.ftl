### The toolkit, and words that any room may use.

sixfold = Sixfold
ok = OK
cancel = Cancel
close = Close
back = Back

## How whole sentences, the items of a list and short facts follow one another.

join-sentences = { $first } { $next }
join-list = { $first }, { $next }
join-facts = { $first } · { $next }

## For screen readers.

row-done = { $row }, done
choice-option = { $group }: { $option }
