values:
  starting_coin: 20
