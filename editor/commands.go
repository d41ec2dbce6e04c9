package editor

import (
	"cubber/editor/internal/command"
)

type commands = []*command.Command

const cancelLabel = "Cancel or deselect"

func (e *editor) commandTable() command.Table {
	return command.Table{
		{Name: "File", Commands: e.fileCommands()},
		{Name: "Edit", Commands: e.editCommands()},
		{Name: "Tools", Commands: e.toolCommands()},
		{Name: "View", Commands: e.viewCommands()},
		{Name: "Map", Commands: e.mapCommands()},
		{Name: "Play", Commands: e.playCommands()},
		{Name: "Game", Commands: e.gameCommands()},
		{Name: "Help", Commands: e.helpCommands()},
	}
}

// toggle makes a command of a switch.
func toggle(on *bool, c command.Command) *command.Command {
	c.Run, c.Checked = func() { *on = !*on }, func() bool { return *on }
	return &c
}

func submenu(label string, items commands) *command.Command {
	return &command.Command{Label: label, Items: func() commands { return items }}
}
