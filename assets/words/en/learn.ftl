### How to play, the story of Hex, lessons and puzzles. The lessons' own text is in lessons.ftl.

learn = Learn Hex
learn-door = { $done ->
    [0] Rules, lessons and history
   *[other] { $done } of { $total } lessons done
}
learn-progress = Lessons: { $done } of { $total } done
learn-lesson = { $number }. { $title }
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
exercise-loses = That move loses
exercise-astray = Not quite
exercise-shown = There it is
exercise-solved = Well done
exercise-fill = Fill at random
exercise-leave = Leave it
exercise-next = Next
exercise-next-lesson = Next lesson
exercise-finish = Finish

## The list of puzzles.

puzzles = Puzzles
puzzles-door = { $solved ->
    [0] Find the winning move
   *[other] { $solved } solved
}
puzzles-door-daily = A new daily puzzle awaits
puzzles-daily = Daily Hex puzzle
puzzles-streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
puzzles-grade = Grade
puzzles-beginner = Beginner
puzzles-improver = Improver
puzzles-advanced = Advanced
puzzles-master = Master
puzzles-beginner-detail = A move or two makes the connection.
puzzles-improver-detail = Read a short sequence to the end.
puzzles-advanced-detail = Long fights, with one way through.
puzzles-master-detail = The engine's first instinct gets these wrong.
puzzles-progress = { $solved } of { $total } solved
puzzles-start = Start
puzzles-continue = Continue
puzzles-tile = Puzzle { $number }
puzzles-tile-solved = solved
puzzles-tile-flawless = solved flawlessly

## One puzzle. $color is the player's.

puzzle-title = { $grade } { $number }
puzzle-task = { color } to play and win
puzzle-goal = { $down ->
    [true] { opponent } threatens to connect. Join top and bottom.
   *[false] { opponent } threatens to connect. Join left and right.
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
