// Command cubber is the level editor for so_long and cub3D.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/spf13/cobra"
	"github.com/sqweek/dialog"

	_ "cubber/cmd/cubber/internal/locale"
	"cubber/cmd/internal/release"
	"cubber/editor"
)

const appID = "cubber.editor"

func main() {
	root := &cobra.Command{
		Use:           "cubber [FILE|DIR]...",
		Short:         "Edit, play and export so_long (.ber) and cub3D (.cub) maps",
		Long:          "Edit, play and export so_long (.ber) and cub3D (.cub) maps.\ncubber-cli does the same work without a display.\n\"cubber completion --help\" tells how to set up a shell's completion.",
		Version:       release.Version,
		Args:          cobra.ArbitraryArgs,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(_ *cobra.Command, files []string) error { return run(files) },
	}
	root.CompletionOptions.HiddenDefaultCmd = true // or a shell would offer it among the maps
	release.CompleteToMaps(root)
	cobra.MousetrapHelpText = "" // on Windows, a double click is the usual way to start
	if err := root.Execute(); err != nil {
		complain(err)
		os.Exit(2)
	}
}

func complain(err error) {
	fmt.Fprintln(os.Stderr, "cubber:", err)
	if runtime.GOOS == "windows" { // where a program with windows has no terminal
		dialog.Message("%v", err).Title("Cubber").Error()
	}
}

func run(files []string) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	config, err := os.UserConfigDir() // not the cache, which students empty to stay within their quota
	if err != nil {
		return fmt.Errorf("there is no folder for preferences and recovery files: %w", err)
	}
	folder := filepath.Join(config, "cubber")
	logCrashes(folder)
	app.SetMetadata(fyne.AppMetadata{ID: appID, Name: "Cubber", Version: release.Version, Migrations: map[string]bool{"fyneDo": true}})
	editor.Run(app.NewWithID(appID), editor.Options{Files: files, Folder: folder, Chooser: newChooser(), Version: release.Version})
	return nil
}

// logCrashes keeps the trace of a panic, since an editor started from a menu has no terminal.
func logCrashes(folder string) {
	_ = os.MkdirAll(folder, 0o700) // the editor reports a folder that cannot be written
	if log, err := os.OpenFile(filepath.Join(folder, "crash.log"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		defer log.Close()
		_ = debug.SetCrashOutput(log, debug.CrashOptions{})
	}
}
