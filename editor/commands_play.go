package editor

import (
	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/forms"
)

func (e *editor) playCommands() commands {
	r := &e.routes
	return commands{
		{Label: "Play", Keys: command.Bare(fyne.KeyF5), Icon: assets.IconPlay, Run: e.playAnew},
		{Label: "Play from the pointer", Keys: command.Shift(fyne.KeyF5), Run: e.playFromPointer},
		{Label: "Watch the solution", Hint: "Walks a route that wins, in the play-test.", Keys: command.Bare(fyne.KeyF7), Run: e.watchSolution},
		{Label: "Show the par route", Hint: "The shortest way to win a .ber, or to the farthest cell of a .cub.", Divider: true, Run: e.toggleParRoute,
			Checked: func() bool { return r.showPar && r.study.Algorithm() == "" }},
		{Label: "Show the heat map", Hint: "Distance from the player: blue is near, yellow is far.", Run: e.routeSwitch(&r.showHeat),
			Checked: func() bool { return r.showHeat }},
		{Label: "Search for a cell", Hint: "The next click on the grid chooses where the searches go.", Run: e.routeSwitch(&r.choosing),
			Checked: func() bool { return r.choosing }},
	}
}

func (e *editor) gameCommands() commands {
	return commands{
		{Label: "Run my game", Hint: "Starts your own binary on this level, saved or not.", Keys: command.Bare(fyne.KeyF6), Run: e.runGame},
		{Label: "Stop my game", Keys: command.Shift(fyne.KeyF6), Run: func() { e.ownGame.runner.Stop() }, Enabled: func() bool { return e.ownGame.runner.Running }},
		{Label: "Test my parser…", Hint: "Runs your binary on maps that have one fault each.", Run: e.testParser},
		{Label: "Change my game's command…", Run: e.changeCommand},
		{Label: "Game settings…", Hint: "Its own tiles, header lines, sprites and rules: cubber.toml.", Keys: command.Ctrl(fyne.KeyComma), Divider: true,
			Run: func() { e.editSettings(e.tab.Settings(), forms.GamePage, "") }},
		{Label: "Own tiles…", Hint: "Adds your game's doors, enemies and other letters to the palette.",
			Run: func() {
				e.editSettings(e.tab.Settings(), forms.TilesPage, "The Bonus preset has a usual letter for every role.")
			}},
		{Label: "Declare unknown letters…", Hint: "Gives bonus letters and header lines a role.", Run: e.declareUnknown,
			Enabled: func() bool { return describe(e.tab.Undeclared()) != "" }},
		{Label: "Judge by the mandatory rules", Hint: "Shows whether the level would pass without your game's own tiles and header lines.",
			Run: e.toggleMandatory, Checked: func() bool { return e.games.mandatory }},
	}
}
