package editor

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/model"
)

func (e *editor) fileCommands() commands {
	return commands{
		{Label: "New…", Keys: command.Ctrl(fyne.KeyN), Icon: assets.IconNew, Run: e.newLevel},
		{Label: "Open…", Keys: command.Ctrl(fyne.KeyO), Icon: assets.IconOpen, Run: e.chooseAndOpen},
		{Label: "Open a game's folder…", Hint: "Lists all its maps with their verdicts. Nothing is written there.", Keys: command.CtrlShift(fyne.KeyO), Run: e.chooseFolder},
		{Label: "Open recent", Items: func() (items commands) {
			for _, path := range e.prefs.Recent {
				label := fmt.Sprintf("%s  (%s)", filepath.Base(path), filepath.Base(filepath.Dir(path)))
				items = append(items, &command.Command{Label: label, Hint: "Open recent " + path, Run: func() { e.open(path) }})
			}
			return items
		}},
		submenu("Open a sample", commands{
			{Label: "so_long sample", Run: func() { e.addSample(model.Ber, false) }},
			{Label: "cub3D sample", Run: func() { e.addSample(model.Cub, false) }},
			{Label: "so_long bonus sample", Hint: "Doors, enemies, traps and secrets.", Run: func() { e.addSample(model.Ber, true) }},
			{Label: "cub3D bonus sample", Hint: "Doors, enemies, traps and secrets.", Run: func() { e.addSample(model.Cub, true) }},
		}),
		{Label: "Save", Keys: command.Ctrl(fyne.KeyS), Icon: assets.IconSave, Divider: true, Run: func() { e.save(e.tab, func() {}) }},
		{Label: "Save as…", Keys: command.CtrlShift(fyne.KeyS), Run: func() { e.saveAs(e.tab, func() {}) }},
		{Label: "Save all", Enabled: func() bool { return len(e.unsaved()) > 0 }, Run: func() { e.saveAll(e.unsaved(), 0) }},
		{Label: "Export…", Hint: "Writes a .ber or .cub for your game, with its textures.", Keys: command.Ctrl(fyne.KeyE), Icon: assets.IconExport, Run: e.export},
		{Label: "Make a texture…", Hint: "Convert, scale or cut an image or sprite sheet.", Divider: true, Run: e.chooseAndMakeTexture},
		{Label: "Close", Keys: command.Ctrl(fyne.KeyW), Divider: true, Run: func() { e.closeTab(e.tab) }},
		{Label: "Quit", Keys: command.Ctrl(fyne.KeyQ), Run: e.quit},
	}
}
