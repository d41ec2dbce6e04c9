// Command cubber-cli checks, generates, converts, solves and draws so_long and cub3D maps
// without a display, and tests a game's parser with them.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"cubber/cmd/internal/release"
)

// exitStatus ends a command that has already said what went wrong.
type exitStatus int

const (
	statusOK       exitStatus = 0
	statusInvalid  exitStatus = 1 // the level, or the tested game, has an error
	statusUnusable exitStatus = 2 // wrong usage, or input that cannot be read
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func (s exitStatus) err() error {
	if s == statusOK {
		return nil
	}
	return s
}

// softMemoryLimit makes the collector work harder on the largest maps, rather
// than double the heap. Under "ulimit -v" of 1 GiB, Go has little more to use.
const softMemoryLimit = 160 << 20

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	err := rootCommand().Execute()
	err = cmp.Or(stdout.err, err)
	if status, said := errors.AsType[exitStatus](err); said {
		os.Exit(int(status))
	}
	if err != nil {
		printError(err)
		os.Exit(int(statusUnusable))
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "cubber-cli",
		Short:         "Check, generate, convert and draw so_long (.ber) and cub3D (.cub) levels",
		Long:          "Check, generate, convert and draw so_long (.ber) and cub3D (.cub) levels.\n\nExit codes:\n  0  success\n  1  the level, or the game that is tested, has an error\n  2  the command is wrong, or a file cannot be read or written",
		Version:       release.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.PrintErr(cmd.UsageString())
			return statusUnusable
		},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	onMaps := []*cobra.Command{checkCommand(), fixCommand(), convertCommand(), solveCommand(), renderCommand(), testpackCommand()}
	release.CompleteToMaps(onMaps...)
	root.AddCommand(onMaps...)
	root.AddCommand(initCommand(), generateCommand(), importCommand(), textureCommand(), artCommand(), testCommand(), rehearseCommand())

	root.SetOut(stdout)
	refuseUnknownTopics(root)
	return root
}

// refuseUnknownTopics makes "help x" and "completion x" fail. Cobra would print the help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, topic []string) error {
				_, _, err := root.Find(topic)
				return err
			}
		case "completion":
			cmd.RunE = func(*cobra.Command, []string) error { return errors.New("name a shell: bash, zsh, fish or powershell") }
		}
	}
}

func printError(err error) { fmt.Fprintln(os.Stderr, "cubber-cli:", printable(err.Error())) }

// arguments shows the usage unless there are from least to most arguments. A most of 0 means no limit.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most > 0 && len(args) > most {
			return fmt.Errorf("usage: %s", cmd.UseLine())
		}
		return nil
	}
}
