### The text of the lessons in assets/lessons.json, by the id of each lesson and exercise.
### A prompt sets the task, a nudge follows a mistake, and a moral follows success.

lesson-connecting-title = Connect and block
lesson-connecting-summary = Every stone does both
lesson-connecting-1-prompt = You are { red }, and you need an unbroken chain from the top edge to the bottom. One stone will do it. Where?
lesson-connecting-1-nudge = Look for the one cell that touches both of your groups.
lesson-connecting-1-moral = That joins your edges. { blue } needed the very same cell: two chains cannot cross.
lesson-connecting-2-prompt = { blue } is one stone from joining left to right. Stop that, then carry on until your own chain is complete.
lesson-connecting-2-nudge = First plug the gap in { blue }’s row. After that, leave yourself two ways to the bottom.
lesson-connecting-2-moral = The block was also your way through. In Hex, stopping your opponent for good is the same as winning.
lesson-connecting-3-prompt = Now play { blue }, who joins left to right. Block { red } and win.
lesson-connecting-3-nudge = Where would { red } like to play next?
lesson-connecting-3-moral = The two colours play alike; only the direction differs.

lesson-centre-title = The centre
lesson-centre-summary = Where a stone works hardest
lesson-centre-1-prompt = On this small board, about half of the first moves win by force and the rest lose. Make a winning one.
lesson-centre-1-nudge = A stone near the rim blocks little, and { blue } takes the middle. Try somewhere more central.
lesson-centre-1-moral = The shaded cells all win. They lie around the centre and along the short diagonal, where a stone is near both your edges and in the way of { blue }’s routes.
lesson-centre-2-prompt = { blue } has begun at the side. Take the middle, and play on until you win.
lesson-centre-2-nudge = Start on the middle cell. Whenever { blue } blocks one way to an edge, turn the other way.
lesson-centre-2-moral = From the middle you had two ways to each edge, and { blue } could close only one at a time.

lesson-bridges-title = Bridges
lesson-bridges-summary = Two ways across a gap
lesson-bridges-1-prompt = Two stones with two empty cells between them form a bridge, as c3 and b5 do. { blue } has just stepped into your other bridge, between d1 and c3. Keep both links and win.
lesson-bridges-1-nudge = { blue } took one of the two cells that touch both of your stones. Take the other at once.
lesson-bridges-1-moral = A bridge cannot be cut: if { blue } takes one of its cells, you take the other.
lesson-bridges-2-prompt = Bridges cover ground twice as fast as solid stones. Find the one move that makes two bridges at once, then see your chain home.
lesson-bridges-2-nudge = Look for the cell that is a bridge away from both d3 and b7. Then answer every step into a bridge.
lesson-bridges-2-moral = Three bridges spanned the board, so the game was yours long before the gaps were filled.

lesson-templates-title = Edge templates
lesson-templates-summary = Safe from rows two, three and four
lesson-templates-1-prompt = A stone on the second row touches two edge cells, so it has a bridge to the edge. { blue } has taken one of the two under c4. Answer, and win.
lesson-templates-1-nudge = Take the other edge cell that touches the stone under attack.
lesson-templates-1-moral = A pattern that reaches the edge whatever your opponent does is an edge template. This is the smallest.
lesson-templates-2-prompt = A stone on the third row is safe too, given eight free cells in this shape. It is called the ziggurat. { blue } has just played inside it. Reach the bottom anyway.
lesson-templates-2-nudge = Go to the second row on the side that { blue } has left open, by a step or by a bridge.
lesson-templates-2-moral = The ziggurat holds two routes that share no cell: a step down on one side, and a bridge on the other. { blue } can spoil only one.
lesson-templates-3-prompt = The same ziggurat, but now { blue } attacks along the edge. Take the other route.
lesson-templates-3-nudge = Bridge away from { blue }’s stones, to a cell with two free edge cells under it.
lesson-templates-3-moral = You bridged to the second row, and from there to the edge.
lesson-templates-4-prompt = With this much room, even the fourth row is safe. { blue } blocks on the left. Get through.
lesson-templates-4-nudge = Go to the third row, where you still have room for a ziggurat.
lesson-templates-4-moral = You stepped into a smaller template. That is how the large ones work: each block leaves you a small one.

lesson-distance-title = Block from a distance
lesson-distance-summary = Stand back to stop a chain
lesson-distance-1-prompt = { blue } is heading for the right edge. It is tempting to block right at the head of the chain. Try the marked cells and watch.
lesson-distance-1-nudge = This time, play the marked cell to see what happens.
lesson-distance-1-moral = { blue } simply flowed around you. The head of a chain has more ways forward than one stone can close.
lesson-distance-2-prompt = The same position again. Only one move stops { blue }, and it does not touch the chain.
lesson-distance-2-nudge = Stand a bridge’s length ahead of the chain, on the side where your own stones can help.
lesson-distance-2-moral = From a distance you have time for a second stone, whichever side { blue } tries. This block is also a bridge from your own stones.
lesson-distance-3-prompt = { blue } walks up to your block, and into your bridge. Hold firm, and turn the block into a win.
lesson-distance-3-nudge = Keep your stones linked first. Then head for the bottom, staying ahead of { blue }.
lesson-distance-3-moral = A block that holds becomes a chain of your own.

lesson-inside-title = Stay out of bridges
lesson-inside-summary = Moves that gain nothing
lesson-inside-1-prompt = { blue }’s b4 and d3 form a bridge. Try to cut it: play the marked cell.
lesson-inside-1-nudge = This time, play the marked cell to see what happens.
lesson-inside-1-moral = { blue } took the other cell and is now solid, with a new stone that blocks your own way down. You have only made { blue } stronger.
lesson-inside-2-prompt = Treat { blue }’s bridge as already joined, and fight where the chain is still open. One move wins.
lesson-inside-2-nudge = { blue } still has to reach the right edge. Get in the way there, a bridge’s length from d3.
lesson-inside-2-moral = You met { blue } on the open side. The two cells of the bridge are still there for later, when a forcing move may be of real use.
lesson-inside-3-prompt = Your own bridges need no filling either. Leave the marked cells until { blue } takes one, and spend your move on the weak link.
lesson-inside-3-nudge = The top is safe already. Close the gap between c3 and b6.
lesson-inside-3-moral = A chain is as strong as its weakest link. Mend that one; a bridge can wait until it is attacked.

lesson-double-threats-title = Double threats
lesson-double-threats-summary = One move, two ways to win
lesson-double-threats-1-prompt = You have two groups on the bottom edge. Play a stone that threatens to join either of them.
lesson-double-threats-1-nudge = Find a cell that touches your top group and is one stone away from each lower group.
lesson-double-threats-1-moral = { blue } could stop only one threat. Two threats that share no cell are as good as a connection.
lesson-double-threats-2-prompt = The same idea with more space. Stay linked to the top, and threaten to go left or right.
lesson-double-threats-2-nudge = Bridge down from e1, to a cell that leans towards both lower groups.
lesson-double-threats-2-moral = When you have two ways on, do not choose. Let your opponent block one, and take the other.

lesson-ladders-title = Ladders and escapes
lesson-ladders-summary = Races along the edge
lesson-ladders-1-prompt = You are on the second row, and { blue } has blocked the edge. Each push along the row threatens to win, so { blue } must answer. This is a ladder. Follow the marks to its end.
lesson-ladders-1-nudge = This time, play the marked cell to see what happens.
lesson-ladders-1-moral = Every move was forcing, and yet you lost: the ladder built { blue }’s chain. Before you start one, look at where it ends.
lesson-ladders-2-prompt = Now you have a stone waiting on the second row. Run the ladder again.
lesson-ladders-2-nudge = Keep pushing along the second row, without leaving a gap.
lesson-ladders-2-moral = That stone was a ladder escape. Reaching it put you a move ahead, with two edge cells to choose from.
lesson-ladders-3-prompt = No escape is waiting here. Make one with a move that is also a threat of its own, so that { blue } has no time to deal with both.
lesson-ladders-3-nudge = Look for a second-row cell that catches the ladder and also threatens to join f4.
lesson-ladders-3-moral = An escape that comes with a threat is a fork: { blue } must stop the threat or the ladder, and the other one wins.
lesson-ladders-4-prompt = Now defend. { blue } is laddering down the right side, with no escape ahead. Hold the edge.
lesson-ladders-4-nudge = { blue }’s last stone touches two edge cells. Take the one that is still free.
lesson-ladders-4-moral = Block on the edge, every time. A ladder without an escape wins the game for the defender.

lesson-swap-title = When to swap
lesson-swap-summary = Judging the first stone
lesson-swap-1-prompt = Under the swap rule, the second player may take over the first stone rather than answer it. { red } has opened in the centre. Do you swap?
lesson-swap-1-nudge = The centre is the best cell on the board. Would you rather face it, or own it?
lesson-swap-1-moral = Yes: a central stone wins, so make it yours.
lesson-swap-2-prompt = { red } has opened in a sharp corner. Do you swap?
lesson-swap-2-nudge = This corner touches only two cells, and is far from everything.
lesson-swap-2-moral = Leave it. The sharp corners are the weakest cells, and you can take the centre yourself.
lesson-swap-3-prompt = { red } has opened in the middle of its own edge. Do you swap?
lesson-swap-3-nudge = How much nearer has this stone brought { red } to the bottom edge?
lesson-swap-3-moral = Leave it. A stone on your own edge adds little: you could have reached that edge from the second row anyway.
lesson-swap-4-prompt = { red } has opened in a blunt corner. Do you swap?
lesson-swap-4-nudge = This corner is much nearer the centre than a sharp one, and it escapes ladders too.
lesson-swap-4-moral = Yes: a blunt corner lies on the short diagonal. Swap any of the shaded cells. When you open, pick a cell on the border of that region, so that the choice is hard.

lesson-no-draws-title = No draws
lesson-no-draws-summary = Fill a board and see
lesson-no-draws-1-prompt = Here you place both colours, in turn. Try to fill the last three cells so that nobody wins.
lesson-no-draws-1-moral = It cannot be done. The only thing that can keep { red } from the bottom is a wall of { blue } from side to side, and that wall is { blue }’s win.
lesson-no-draws-2-prompt = Perhaps a bigger board? Place stones yourself, or fill it at random as often as you like.
lesson-no-draws-2-moral = There is always a winner, and only one. Think of { red } as water poured in at the top: it reaches the bottom, or a { blue } dam holds it back.
