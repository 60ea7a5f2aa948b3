- where: "[[Boats]]"
  said: A punt has four seats.
  ruling: A punt has {{ boats["Punt"].seats }}.
