sheet: trader
name: Zoë Marrakin
trade: Drover
brawn: 2
guile: 1
sworn: true
training: {Riding: 2, Wells: 1}
pack: [Sand sail, {name: Waterskin, count: 3}]
notes: Owes the harbour master a favour.
stamina: 8
