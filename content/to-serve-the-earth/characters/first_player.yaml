sheet: player
name: Player One
allegiance: Green Root Process
karma: 5
darma: 1
robots: [Tiller-9]
