"""Labels in the languages that rulepress knows besides English."""

_LANGUAGES = ("de", "fr", "es")
_WORDS = {
    "appendix": ("Anhang", "Annexe", "Apéndice"),
    "box": ("Kästchen", "case", "casilla"),
    "cards": ("Karten", "Cartes", "Cartas"),
    "chapter": ("Kapitel", "Chapitre", "Capítulo"),
    "contents": ("Inhalt", "Sommaire", "Contenido"),
    "continued": ("Fortsetzung", "suite", "continuación"),
    "credits": ("Impressum", "Crédits", "Créditos"),
    "derived": ("Abgeleitete Werte", "Valeurs dérivées", "Valores derivados"),
    "errata": ("Errata", "Errata", "Fe de erratas"),
    "example": ("Beispiel", "Exemple", "Ejemplo"),
    "index": ("Register", "Index", "Índice"),
    "name": ("Name", "Nom", "Nombre"),
    "next": ("Weiter", "Suivant", "Siguiente"),
    "no_results": ("Nichts gefunden", "Aucun résultat", "Sin resultados"),
    "notes": ("Notizen", "Notes", "Notas"),
    "odds": ("Wahrscheinlichkeiten", "Probabilités", "Probabilidades"),
    "other": ("Sonstiges", "Divers", "Otros"),
    "page": ("Seite", "page", "página"),
    "part": ("Teil", "Partie", "Parte"),
    "previous": ("Zurück", "Précédent", "Anterior"),
    "printed": ("Gedruckt", "Imprimé", "Decía"),
    "ratings": ("Werte", "Valeurs", "Puntuaciones"),
    "reference": ("Kurzübersicht", "Aide de jeu", "Referencia rápida"),
    "row": ("Zeile", "ligne", "fila"),
    "rules_check": ("Regelprüfung", "Contrôle des règles", "Control de reglas"),
    "ruling": ("Es gilt", "Décision", "Resolución"),
    "search": ("Suche", "Recherche", "Buscar"),
    "sheets": ("Bögen", "Feuilles", "Hojas"),
}
TRANSLATIONS = {
    language: {label: words[place] for label, words in _WORDS.items()}
    for place, language in enumerate(_LANGUAGES)
}
