- where: First printing, Traders
  said: A trader has twenty coins.
  ruling: "A trader has {{ purse }}."
