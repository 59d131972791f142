### Games with a friend, by link.

friends = Play a friend
friends-door = By link, at your own pace
friends-about = Make a move and send the link in any chat. Your friend opens it, answers and sends a link back. The link holds the whole game, so neither of you needs an account.
friends-start = Start a game by link
friends-got-link = Got a link?
friends-link = Link
friends-paste = Paste
friends-no-link = This is not a link to a game with a friend.
friends-no-link-copied = The clipboard holds no link to a game. Copy your friend's message first.

## Sending. The $news is an invitation, a move or the result.

send-title = { $news ->
    [invitation] Send the invitation
    [result] Send the result
   *[move] Send your move
}
send-friends-name = Their name
send-share = Share
send-copy = Copy link
send-copied = Link copied. Send it to your friend.
send-needs-pasting = This copy of Sixfold has no web address, so your friend pastes the link into their own.
send-code = The link as a QR code
send-scan = Or let your friend scan this code.
send-reply = Got their reply?
send-message = { $news ->
    [invitation] Shall we play Hex? You go first.
    [result] Our game of Hex is over.
   *[move] Your move in our game of Hex.
}
send-message-paste = Paste this message into Sixfold, under “{ friends }”.

## Opening.

link-invitation = A new game from { $friend }
link-switched = This game is in the profile of { $name }
link-rematch = { $friend } offers a rematch
link-previous-ended = Your last game together is over. You can see how it ended in the library.

link-refused = { $text } Nothing has changed.
link-unreadable = Cannot open this link
link-cut-short = The end of the link is missing. If it was split over several lines, copy the whole message and paste it under “{ friends }”.
link-damaged = Part of the link is missing or was changed on the way. Copy the whole message and paste it under “{ friends }”, or ask for the link again.
link-newer = The link comes from a newer version of Sixfold.
link-own-title = This is your own link
link-own = Send it to your friend, and open the one that they send back.
link-seen-title = Already seen
link-seen = { $answered ->
    [true] You have seen all that is in this link, and answered it. If your friend is still waiting, send them your link again.
   *[false] You have seen all that is in this link.
}
link-old-title = An old link
link-old = The game has moved on since this link was made.
link-altered-title = This link does not fit
link-altered = It differs from your game at move { $number }, and a move that has been seen stands. If you sent the game to two people, the first to answer is playing it.
link-ahead = It holds a move of yours that was not made here. If you made it on another device, carry on there, or delete the game here and open the link again.
link-other-game = It has the number of one of your games, but another board, rule or opponent.
link-over-title = This game is over
link-over = The game ended here before this link arrived. Send your friend the result.
link-filed = You will find the game in your library.
