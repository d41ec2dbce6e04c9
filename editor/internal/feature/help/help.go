// Package help is the Help menu: the search for a command, the sheet of keys, the dialog that changes them, and the version.
package help

import (
	"fmt"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/words"
)

// Add adds the commands. run runs the one that the search has found.
func Add(host *feature.Host, run func(*command.Command), version, folder string) {
	host.Commands.Add(command.HelpSearch,
		&command.Command{ID: "help.search", Label: "Search commands…", Keys: command.Ctrl(fyne.KeyK),
			AnyTab: true, Run: func() { host.Dialogs.Show(searchDialog(host.Commands, run)) }})
	host.Commands.Add(command.HelpAbout, &command.Command{ID: "help.about", Label: "About Cubber", AnyTab: true, Run: func() {
		host.Ask(ask.Message("Cubber "+version,
			fmt.Sprintf("Cubber is a level editor for so_long and cub3D.\nYour preferences and recovery files are in %s.", words.Path(folder))))
	}})
}
