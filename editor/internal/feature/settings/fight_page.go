package settings

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/play"
)

const fightFieldWidth = 290

// fightFields has the player's lives and weapon, and a row for each bonus tile that takes part in a fight.
func (f *form) fightFields() fyne.CanvasObject {
	left := ui.Column(4, ui.NewHeading("Player"),
		f.check("The player has a weapon", &f.custom.Weapon, false),
		tableRow([]float32{0, fightFieldWidth}, centred(ui.NewText("Lives")), f.number("number of lives", &f.custom.Lives, 1, model.MaxLives, fmt.Sprint(play.FullLife), "With 1, one touch kills.")),
		ui.Space(0, 2), f.tileRows("Enemies", "enemy", f.lifeField),
		ui.Space(0, 2), f.tileRows("Pickups", "pickup", f.rewardField))
	right := ui.Column(4, f.tileRows("Walls and decorations", "wall or decoration", f.hitsField),
		ui.Space(0, 4), ui.NewNote("Only a weapon breaks tiles and kills enemies. With one, routes can lead through them. "+
			"This page is only for bonus levels.", settingsWidth/2))
	return pair(left, right)
}

// tileRows lists the tiles that have a field.
func (f *form) tileRows(heading, kind string, fieldOf func(*model.CustomTile) fyne.CanvasObject) fyne.CanvasObject {
	rows := ui.Column(4)
	for i := range f.custom.Tiles {
		tile := &f.custom.Tiles[i]
		if field := fieldOf(tile); field != nil {
			name := ui.NewText(words.Capital(cmp.Or(tile.Name, tile.Role.Name()))).Cut()
			rows.Add(tableRow([]float32{20, 0, fightFieldWidth}, centred(ui.NewText(string(rune(tile.Letter))).Bold()), centred(name), field))
		}
	}
	if len(rows.Objects) == 0 {
		rows.Add(ui.NewNote(fmt.Sprintf("Your game has no bonus %s. Add one on the page Bonus tiles.", kind), settingsWidth/2))
	}
	return ui.Column(4, ui.NewHeading(heading), rows)
}

// centred lowers a text to the middle of the field beside it.
func centred(text *ui.Text) fyne.CanvasObject { return ui.Pad(0, 5, text) }

func (f *form) lifeField(tile *model.CustomTile) fyne.CanvasObject {
	if tile.Role != model.Enemy {
		return nil
	}
	return f.number(fmt.Sprintf("life of the enemy %v", tile.Letter), &tile.Life, 1, model.MaxHits, fmt.Sprint(model.UsualEnemyLife), "hits kill it")
}

func (f *form) hitsField(tile *model.CustomTile) fyne.CanvasObject {
	if tile.Role != model.Wall && tile.Role != model.Decoration {
		return nil
	}
	type option = ui.Option[int]
	options := []option{{Label: "Does not break"}}
	for hits := 1; hits <= model.MaxHits; hits++ {
		options = append(options, option{Label: fmt.Sprintf("Breaks after %s", words.Counted(hits, "hit")), Value: hits})
	}
	choice := ui.NewSelect(tile.Hits, options...)
	f.onRead(func() { tile.Hits = choice.Value() })
	return choice
}

func (f *form) rewardField(tile *model.CustomTile) fyne.CanvasObject {
	if tile.Role != model.Pickup {
		return nil
	}
	type option = ui.Option[model.Reward]
	choice := ui.NewSelect(tile.Gives, option{Label: "Gives points", Value: model.GivesPoints},
		option{Label: "Gives life", Value: model.GivesLife}, option{Label: "Gives ammunition", Value: model.GivesAmmunition})
	f.onRead(func() { tile.Gives = choice.Value() })
	return choice
}
