### How to play, the story of Hex, lessons and puzzles. The lessons' own text is in lessons.ftl.

learn = Learn Hex
learn-door = { $done ->
    [0] Rules, lessons and history
   *[other] { $done } of { $total } lessons done
}
learn-progress = Lessons: { $done } of { $total } done
learn-lesson = { $number }. { $title }
learn-under-way = { $done } of { $total } exercises done
learn-continue = { $begun ->
    [0] Start the course
   *[other] Continue the course
}
learn-practise = Practise on puzzles
badge-done = done
badge-star = solved flawlessly
badge-missed = missed
learn-further = Go further

## How to play. A caption tells a screen reader what the picture shows.

guide = How to play
guide-detail = The rules in a minute
guide-edges = Two edges each
guide-edges-text = { red } owns the top and bottom edges, and { blue } the left and right. Corners belong to both. { red } goes first, and you take turns to put one stone on any empty cell. Stones never move, and nobody may pass.
guide-edges-caption = A board with one stone of each colour.
guide-neighbours = Six neighbours
guide-neighbours-text = A cell touches the six around it. Stones of one colour that touch form a chain.
guide-neighbours-caption = A stone with its six neighbours marked.
guide-winning = Join your edges to win
guide-winning-text = The first chain from one of your edges to the other wins at once. It may twist and turn as much as it likes.
guide-winning-caption = { red }’s chain winds from the top edge to the bottom.
guide-draws = There are no draws
guide-draws-text = Only a wall from side to side can shut { red } out, and that wall is a win for { blue }. So a full board always has exactly one winner, and a good block is also an attack.
guide-draws-caption = A full board, on which { blue }’s wall shuts { red } out.
guide-swap = The swap rule
guide-swap-text = Going first is a big advantage. So, in reply to the first stone only, the second player may swap: the stone stays, the players exchange colours, and the opener moves next as { blue }. The marked cells are strong enough to swap, so open with a stone that is neither clearly strong nor clearly weak.
guide-swap-caption = The first stones worth swapping lie around the centre and the short diagonal.

## About Hex.

about = About Hex
about-detail = Its story, and a machine to play
about-machine = A player made of resistors
about-machine-text = Shannon and Moore’s machine put a voltage across the board. Here { red } stones conduct and { blue } stones insulate, so the current crowds through the cells that matter most. Play { red }: the machine answers where both colours’ currents are strongest.
about-machine-clear = Clear the board
about-machine-won = { color } played { $cell } and won.
about-machine-cell = { $percent }% of the current
about-story = The story of the game
about-roughly = c. { $year }
about-hein = Piet Hein publishes the game as Polygon, in the Danish paper Politiken, on 26 December.
about-nash = That year or the next, John Nash finds it at Princeton. How independently is disputed.
about-shannon = Claude Shannon and E. F. Moore build a machine that plays it with a network of resistors.
about-name = Parker Brothers sell it as Hex, and the name sticks.
about-hardness = It is shown to be PSPACE-complete: a quick way to solve any position would crack a vast class of hard problems too.
about-program = A program beats a top human player on the 19×19 board.
about-advantage = Is going first an advantage?
about-advantage-answer = Yes. Without the swap rule the first player provably wins: an extra stone never hurts, so any winning plan of the second player’s could be stolen. The proof does not say how, and no winning strategy is known for large boards.
about-size = Which size should I play?
about-size-answer = Learn on 7×7, where a game takes a few minutes. 11×11 is the classic. On 13×13 and 19×19, long-range plans count for more.
about-levels = How do the levels differ?
about-levels-answer = Easy is often careless, Normal joins and blocks sensibly, and Hard uses bridges and rarely slips. Expert and Master read ahead with a neural net that learnt by playing itself. Hints come from Master.

## An exercise in a lesson.

exercise-count = { $number } of { $total }
exercise-open = Your turn
exercise-find = Find the move
exercise-connect = Join your edges
exercise-secure = Play until safe
exercise-mark = Point them out
exercise-follow = Follow the marks
exercise-decide = Your verdict
exercise-closed = Dim cells are out of play, and count as { blue }’s.
exercise-loses = { $cell } loses
exercise-astray = Not quite
exercise-shown = There it is
exercise-solved = Well done
exercise-other-way = Your { $cell } wins too; the lesson had { $model } in mind.
exercise-pointed = { $cell } marked.
exercise-wins = { color } wins
exercise-fill = Fill at random
exercise-leave = Leave it
exercise-next = Next
exercise-next-lesson = Next lesson
exercise-finish = Finish

## Why a move in the middle of an exercise lost. $color is the learner's.

slip-missed-finish = You could have joined your edges at { $cell }. Go back and finish.
slip-unblocked = { opponent } needed only { $cell }, and you left it open. Go back and look for a block.
slip-link-cut = { opponent } had stepped into your link from { $stone }, at { $entry }, and then cut it at { $cell }. Go back and answer.
slip-refuted = You were winning until then, but { opponent }’s reply at { $cell } turns the game. Go back one move and look again.

## The template gallery.

gallery = Template gallery
gallery-door = Attack a shape, then defend it
gallery-text = A template stays connected even if the opponent moves first. It needs every one of its empty cells.
gallery-edge = To the edge
gallery-interior = Between stones
gallery-cells = { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}
gallery-change-sides = Change sides
gallery-attack = You are { blue }. Play where you like, and try to stop { red } from joining top and bottom.
gallery-held = The template held, as it does against every attack. Try another, or take { red }’s side.
gallery-defend-it = Defend it
gallery-defend = Now you are { red }, and { blue } has played { $cell }. Keep the connection.
gallery-nudge = Look for a way through that does not need { blue }’s { $cell }.
gallery-defended = It held. Each round tries every cell of the template once.
gallery-another = Next attack

## Links to hand out.

handout-lesson = Copy a link to this lesson
handout-puzzle = Copy a link to this puzzle
handout-copied = Link copied
handout-refused = That link cannot be opened
handout-no-lesson = This version has no such lesson. The link may be cut short, or from a newer version.
handout-no-puzzle = This version has no such puzzle. The link may be cut short, or from a newer version.
handout-no-position = The position in it is damaged or cut short. Ask for the link again.

## Checking somebody's own position. $color is the side to move.

check-working = Checking the position
check-working-text = The solver is proving that { color } wins. This can take up to 20 seconds.
check-refused = Not a puzzle
check-over = The game is already over in this position.
check-lost = { color } is to move, and loses against the best play. Change the stones or the turn.
check-any-move = { color } wins here with any move, so there is nothing to find.
check-unproven = The solver could not prove who wins. Try a position with more stones, or a smaller board.

## The list of puzzles.

puzzles = Puzzles
puzzles-door = { $solved ->
    [0] Find the winning move
   *[other] { $solved } solved
}
puzzles-door-daily = A new daily puzzle awaits
puzzles-daily = Daily Hex puzzle
puzzles-today = { $days ->
    [0] Today’s puzzles
    [one] Today’s puzzles: { $days } day in a row
   *[other] Today’s puzzles: { $days } days in a row
}
puzzles-rating = Puzzle rating
puzzles-tally = { $stars ->
    [one] { $solved } solved, { $stars } star
   *[other] { $solved } solved, { $stars } stars
}
puzzles-due = { $due } to try again
puzzles-themes = By theme
puzzles-own = From your games
puzzles-own-text = In each of these you had a proven win, and let it go.
puzzles-lesson = Take the lesson
puzzles-print = Print puzzle sheets
puzzles-print-detail = { $count ->
    [one] { $count } puzzle, with its answer
   *[other] { $count } puzzles, with answers
}
puzzles-rated = rated { $rating }
puzzles-theme = { $theme ->
    [finish] The last stone
    [bridge] Bridges
    [template] Edge templates
    [double] Double threats
    [cut] Cuts
    [ladder] Ladders
    [escape] Escapes and forks
    [defence] Stopping ladders
    [intrusion] Intrusions
    [distance] Distant blocks
   *[reading] Close fights
}
puzzles-theme-text = { $theme ->
    [finish] One stone joins your edges.
    [bridge] Win with bridges, or mend one in time.
    [template] Reach a shape that is safe to the edge.
    [double] Threaten two things that share no cell.
    [cut] Get between two of your opponent’s chains.
    [ladder] Push along the edge, and know where it ends.
    [escape] Play ahead of your own ladder.
    [defence] Block your opponent’s ladder, or stand in its path.
    [intrusion] Play inside a bridge or template of your opponent’s.
    [distance] The winning move touches none of your opponent’s stones.
   *[reading] No pattern helps here. Read it out.
}
puzzles-grade = Grade
puzzles-beginner = Beginner
puzzles-improver = Improver
puzzles-advanced = Advanced
puzzles-master = Master
puzzles-progress = { $solved } of { $total } solved
puzzles-start = Start
puzzles-tile = Puzzle { $number }

## One puzzle. $color is the player's.

puzzle-title = { $grade } puzzle
puzzle-set = A set position
puzzle-task = { color } to play and win
puzzle-threat = { opponent } threatens to connect.
puzzle-own = You missed a win here.
puzzle-goal = { $down ->
    [true] Join top and bottom.
   *[false] Join left and right.
}
puzzle-proven = Proven
puzzle-rating-moved = { $up ->
    [true] Your rating: { $rating } (+{ $change })
   *[false] Your rating: { $rating } (−{ $change })
}
puzzle-replying = { opponent } is replying…
puzzle-answered = { opponent } answers { $cell }.
puzzle-right = Right
puzzle-winning = Still winning
puzzle-winning-advice = Keep going.
puzzle-unsure = Let's see
puzzle-unclear = Too close to call
puzzle-unclear-advice = Play on to settle it.
puzzle-loses = { $cell } loses
puzzle-lost = The win is gone
puzzle-lost-advice = Try again, or play on to see why.
puzzle-certain = Certain
puzzle-solved = Solved
puzzle-flawless = Flawless
puzzle-next = Next puzzle
puzzle-done = Done
puzzle-cell-shaded = shaded, links { $cell }

## The end of a puzzle. $color is the winner's.

puzzle-joined = { color } has joined both edges.
puzzle-uncuttable = { opponent } cannot cut any of the shaded links.
