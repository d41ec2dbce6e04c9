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

	"cubber/cmd/cubber/internal/fonts"
	_ "cubber/cmd/cubber/internal/locale"
	"cubber/cmd/cubber/internal/speaker"
	"cubber/cmd/internal/release"
	"cubber/editor"
)

const appID = "cubber.editor"

func main() {
	root := &cobra.Command{
		Use:           "cubber [FILE|DIR]...",
		Short:         "Edit, play and export so_long (.ber) and cub3D (.cub) maps",
		Long:          "Edit, play and export so_long (.ber) and cub3D (.cub) maps.\nUse cubber-cli to do the same work in a terminal, without a window.\nRun \"cubber completion --help\" to learn how to complete file names with the Tab key.",
		Version:       release.Version,
		Args:          cobra.ArbitraryArgs,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(_ *cobra.Command, files []string) error { return run(files) },
	}
	root.CompletionOptions.HiddenDefaultCmd = true // Otherwise a shell would offer it among the maps.
	release.CompleteToMaps(root)
	cobra.MousetrapHelpText = "" // On Windows, a double click is the usual way to start.
	if err := root.Execute(); err != nil {
		fail(err)
	}
}

func fail(err error) {
	fmt.Fprintln(os.Stderr, "cubber:", err)
	if runtime.GOOS == "windows" { // There, a program with windows has no terminal.
		dialog.Message("%v", err).Title("Cubber").Error()
	}
	os.Exit(2)
}

func run(files []string) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	config, err := os.UserConfigDir() // The cache would not do: students empty it to stay within their quota.
	if err != nil {
		return fmt.Errorf("cannot find a folder for your preferences and recovery files: %w", err)
	}
	folder := filepath.Join(config, "cubber")
	logCrashes(folder)
	// Many Makefiles call clear or tput, which fail without a terminal type. An editor started from a menu has none.
	if term := os.Getenv("TERM"); term == "" || term == "dumb" {
		_ = os.Setenv("TERM", "xterm") // It fails only for a name that is not valid.
	}
	app.SetMetadata(fyne.AppMetadata{ID: appID, Name: "Cubber", Version: release.Version, Migrations: map[string]bool{"fyneDo": true}})
	fonts.Prepare()
	nameWindows()
	watchDisplay()
	defer func() {
		if cause := recover(); cause == errLostDisplay {
			fail(errLostDisplay)
		} else if cause != nil {
			panic(cause)
		}
	}()
	editor.Run(signalApp{app.NewWithID(appID)}, editor.Options{Files: files, Folder: folder, Chooser: newChooser(),
		Keyboard: glfwKeyboard, Pointer: glfwPointer{}, Speaker: new(speaker.Device), Version: release.Version})
	return nil
}

// logCrashes keeps the trace of a panic, since an editor started from a menu has no terminal.
func logCrashes(folder string) {
	_ = os.MkdirAll(folder, 0o700) // The editor reports a folder that cannot be written.
	if log, err := os.OpenFile(filepath.Join(folder, "crash.log"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		defer log.Close()
		_ = debug.SetCrashOutput(log, debug.CrashOptions{})
	}
}
