sixfold = Sixfold

ok = Tamam

cancel = İptal

close = Kapat

back = Geri

join-sentences = { $first } { $next }
join-list = { $first }, { $next }
join-facts = { $first } · { $next }

row-done = { $row }, bitti

choice-option = { $group }: { $option }
