package columns

import "slices"

var (
	noteWords = known(`notes note comments comment remarks todo commentaire commentaires remarque remarques
		notas nota comentario comentarios observaciones observações commenti appunti notiz notizen kommentar kommentare
		anmerkung anmerkungen bemerkung bemerkungen notities opmerking opmerkingen notatki uwagi komentarz
		заметки примечание примечания комментарий`)
	// drawingWords head the settings of another program's cards.
	drawingWords = known(`template layout hue font gabarit teinte plantilla vorlage sjabloon szablon шаблон`)
	// settingWords may head such a setting, or something that a player needs: a car's model, a flash card's back.
	settingWords = known(`modèle modelo modello frame border background bg saturation brightness filename`)
	backWords    = known(`back verso dos dorso reverso retro rückseite achterkant rewers рубашка`)
)

// longestNote is the length of the longest name of a musical note, such as "Sol#".
const longestNote = 4

// isBookkeeping reports whether a column that has no part is for the designer, or for another program.
func (c *column) isBookkeeping() bool {
	key := c.key()
	switch {
	case c.mostly(isPicture), c.mostly(isWebLink), c.mostly(isHexColor), c.mentions(drawingWords):
		return true
	case c.mentions(noteWords):
		return c.mostly(hasWords) && c.meanLength() > longestNote
	case settingWords.has(key):
		return c.mostly(hasWords) && c.mostly(isShorthand)
	case backWords.has(key):
		return c.repeats() && c.meanLength() < shortestProse && c.mostly(hasWords)
	}
	// This is a brief for the artist, or a picture's name. In German, though, an Art is a kind.
	return len(c.heading) > 0 && headingsOf(Art).has(c.heading[0]) && !c.repeats() &&
		(c.meanLength() >= shortestProse || c.mostly(hasWords) && c.mostly(isShorthand))
}

// leaveOffBookkeeping keeps notes that are all that the cards would have to say.
func (d *Deck) leaveOffBookkeeping() {
	d.bookkeeping = filter(d.free, (*column).isBookkeeping)
	d.free = slices.DeleteFunc(d.free, (*column).isBookkeeping)
	if len(d.free)+len(d.fields) > 0 || !d.lacks(Text) {
		return
	}
	if i := slices.IndexFunc(d.bookkeeping, func(c *column) bool { return c.mentions(noteWords) }); i >= 0 {
		d.free = append(d.free, d.bookkeeping[i])
		d.bookkeeping = slices.Delete(d.bookkeeping, i, i+1)
	}
}
