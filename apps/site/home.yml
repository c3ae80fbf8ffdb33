layout: home
titleTemplate: Board games and Tetris in TypeScript

hero:
  name: gridgames
  text: Rules, engines and boards in TypeScript
  tagline: Connect Four, tic-tac-toe, gomoku, renju, Othello and Tetris, for Node and browsers.
  actions:
    - { text: Get started, link: /getting-started }
    - { text: Play every game, link: /play/, target: _self, theme: alt }

features:
  - title: A game in React
    details: A board like this one, with a computer opponent and undo, in a few lines.
    link: /react-game
  - title: A chat bot with pictures
    details: Keep a game as one string, and answer each message with a PNG.
    link: /chat-bot
  - title: A server with many games
    details: Check every move and turn, while the bots think off the main thread.
    link: /game-server
  - title: Analysing a file of games
    details: Read PGN, SGF, GGF or bare moves, and find the blunders.
    link: /analysing-games
  - title: Training data
    details: Seeded games, one row for each distinct position, labelled with exact scores.
    link: /training-data
  - title: A game of your own
    details: Write four members, and get history, bots and a check of your rules.
    link: /your-own-game
