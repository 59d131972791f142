home-hex = Гекс
home-hex-pitch = Соедините свои два края раньше соперника.
home-stack-pitch = Собирайте цвета и сбрасывайте по десять.
home-play = Играть
home-my-level = На моём уровне
home-choose = Выбрать игру
home-continue = Продолжить
home-new-game = Новая игра
home-first-game-label = Сыграть первую партию в гекс
home-choose-label = Играть в гекс, выбрать игру
home-play-label = Играть: { $game }
home-continue-label = Продолжить: { $game }
home-new-game-label = Новая игра: { $game }
home-games = Ваши партии
home-game-label = Продолжить гекс, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] Все партии: { $count }
    [one] Все партии: { $count } (ваш ход в { $waiting })
    [few] Все партии: { $count } (ваш ход в { $waiting })
   *[other] Все партии: { $count } (ваш ход в { $waiting })
}
reminder-title = Сохраните прогресс
reminder-text = Браузер может стереть данные страницы. Safari делает это через семь дней без посещений. Сохраните резервную копию или добавьте Sixfold на главный экран и импортируйте её там.
reminder-back-up = Сохранить
reminder-later = Не сейчас
