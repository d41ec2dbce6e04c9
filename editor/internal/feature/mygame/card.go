package mygame

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/launch"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

const cardWidth = 900

// card shows a game's settings in pictures, and edits its own copy of them.
type card struct {
	host      *feature.Host
	findings  *learn.Findings
	dialog    *ui.Dialog
	problem   *ui.Text
	confirmed map[string]bool // By key, the items that running the game has settled.

	draft   project.Settings
	tiles   []model.CustomTile
	readers []func() error // They take the fields into the draft.
}

// newCard shows the facts of a probe, or offers one if they are nil.
func newCard(host *feature.Host, findings *learn.Findings, settings project.Settings, facts []check.Fact, probe func()) *card {
	c := &card{host: host, findings: findings, draft: settings, tiles: slices.Clone(settings.Rules.Declared().Tiles), problem: ui.NewNote("", cardWidth)}
	c.confirmed = confirmedKeys(facts)
	c.problem.Set("Click an image to choose another one. Cubber writes nothing to your folder unless you ask for it.")
	body := ui.Column(10, ui.NewText(c.summary()).Wrapped(cardWidth), c.programs())
	if findings.Format == model.Ber {
		body.Add(c.sprites("Sprites", "sprites.", settings.Rules.TileSize, &c.draft.Sprites, &c.draft.SpriteFrames))
		if len(settings.Bonus.Sprites) > 0 {
			body.Add(c.sprites("Sprites that differ in the bonus", "bonus.sprites.", settings.RulesFor(project.BonusPart).TileSize, &c.draft.Bonus.Sprites, &c.draft.Bonus.SpriteFrames))
		}
	} else {
		body.Add(c.walls())
	}
	if rules := rulesOf(settings); rules != nil {
		body.Add(section("Rules", c.ruleTexts(rules)))
	}
	if len(c.tiles) > 0 {
		body.Add(c.letters())
	}
	body.Add(ui.Divider())
	body.Add(running(facts, probe))
	c.dialog = &ui.Dialog{Title: "This is what I found", Width: cardWidth, Content: body, Note: c.problem}
	return c
}

func (c *card) settings() (project.Settings, error) {
	for _, read := range c.readers {
		if err := read(); err != nil {
			return project.Settings{}, err
		}
	}
	s := c.draft
	if s.Rules.Custom != nil {
		s.Rules.Custom = new(*s.Rules.Custom)
		s.Rules.Custom.Tiles = slices.Clone(c.tiles)
	}
	return s, s.Check()
}

func (c *card) complain(err error) { c.problem.In(ui.Bad).Set(words.Sentence(err.Error())) }

func (c *card) summary() string {
	f := c.findings
	name := map[model.Format]string{model.Ber: "so_long", model.Cub: "cub3D"}[f.Format]
	if f.Library != "" {
		name = fmt.Sprintf("%s (%s)", name, f.Library)
	}
	text := fmt.Sprintf("The folder %s holds a %s.", filepath.Base(f.Root), name)
	if len(f.Maps) > 0 { // Only the Maps panel counts them, since it checks each one by the settings in force.
		text += " The Maps panel lists its maps."
	}
	if f.Cut {
		text += " It is very large, so Cubber has not read all of it."
	}
	return text
}

func section(title string, content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Column(3, ui.NewHeading(title), content)
}

// mark says how sure an item is. The key is the item's in cubber.toml.
func (c *card) mark(key string, found bool) *ui.Text {
	mark := ui.NewText(" ").Larger(-2).In(ui.Warning)
	if c.confirmed[key] {
		mark.In(ui.Good).Set("confirmed")
	} else if !found {
		mark.Set("not found")
	} else if c.findings.Guessed[key] {
		mark.Set("a guess")
	}
	return mark
}

func (c *card) programs() fyne.CanvasObject {
	field := func(name string, control fyne.CanvasObject, key string, found bool) fyne.CanvasObject {
		return ui.Column(3, ui.Row(6, ui.NewHeading(name), c.mark(key, found)), control)
	}
	program := func(name, key string, run *string) fyne.CanvasObject {
		entry := ui.NewEntry(*run)
		c.readers = append(c.readers, func() (err error) {
			*run = strings.TrimSpace(entry.Text)
			if *run != "" {
				_, err = launch.Split(*run)
			}
			return err
		})
		return field(name, entry, key, *run != "")
	}
	name, key, size, most := "Tile size", "game.tile_size", &c.draft.Rules.TileSize, int64(1080)
	if c.findings.Format == model.Cub {
		name, key, size, most = "Texture size", "game.texture_size", &c.draft.TextureSize, texture.MaxSide
	}
	number := ui.NewNumber(strings.ToLower(name), int64(*size), 1, most, func() {})
	number.PlaceHolder = "Automatic"
	if *size == 0 {
		number.Put("")
	}
	formats := ui.NewSelect(texture.Format(c.draft.TextureFormat), forms.TextureFormats()...)
	formats.OnChanged = func(string) { c.draft.TextureFormat = string(formats.Value()) }
	c.readers = append(c.readers, func() error {
		value, err := number.Value()
		*size = int(value)
		if strings.TrimSpace(number.Text) == "" {
			return nil
		}
		return err
	})

	programs := container.NewGridWithRows(1, program("Program", "game.run", &c.draft.Run))
	if c.draft.Bonus.Run != "" {
		programs.Add(program("Bonus program", "bonus.run", &c.draft.Bonus.Run))
	}
	return ui.Sides(nil, programs, ui.Row(6, ui.AtLeast(150, 0, field(name, number.Entry, key, *size != 0 || c.findings.Format == model.Cub)),
		ui.AtLeast(160, 0, field("Images", formats, "game.texture_format", c.draft.TextureFormat != ""))))
}
