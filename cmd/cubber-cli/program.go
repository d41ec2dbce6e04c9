package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"cubber/export"
	"cubber/export/launch"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/internal/learn"
	"cubber/internal/rehearse"
	"cubber/model"
)

// splitAtDash returns the arguments before "--", and the command after it.
func splitAtDash(cmd *cobra.Command, args []string, most int) (before, command []string, err error) {
	before = args
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		before, command = args[:dash], args[dash:]
	}
	if len(before) > most {
		return nil, nil, fmt.Errorf("usage: %s", cmd.UseLine())
	}
	return before, command, nil
}

// findGame returns the project in a folder, before For, with what the folder tells. It needs no sources.
func findGame(ctx context.Context, folder string) (project.Project, model.Format, error) {
	found, err := learn.Game(ctx, folder)
	if err != nil && !errors.Is(err, learn.ErrNoGame) {
		return project.Project{}, "", err
	}
	if found != nil {
		game, err := fit.Found(found)
		return game, found.Format, err
	}
	game, err := project.In(folder)
	return game, "", err
}

// chooseProgram says what to run. command is what the user has typed after "--", or nil.
func chooseProgram(ctx context.Context, whole project.Project, format model.Format, part project.Part, command []string) (o rehearse.Options, err error) {
	namesBonus := slices.ContainsFunc(command, func(word string) bool { return strings.Contains(filepath.Base(word), "bonus") })
	if part == "" && whole.HasBonusProgram() && !namesBonus {
		part = project.MandatoryPart
	}
	o = rehearse.Options{Project: whole.For(cmp.Or(part, project.BonusPart)), Format: format, Command: slices.Clone(command)}
	if len(command) == 0 {
		if o.Command, err = confirmedCommand(o.Project); err != nil {
			return o, err
		}
	} else {
		o.Command[0] = typedProgram(command[0], o.Project.Root, "")
	}
	if o.Format == "" {
		o.Format = formatOfGame(ctx, whole, o.Command)
	}
	if o.Format == "" {
		return o, fmt.Errorf("it is not clear whether %s holds a so_long or a cub3D; put one of your maps there, or name the game's folder", whole.Root)
	}
	return o, nil
}

// typedProgram returns a path by which a program is found from the folder that it runs in, though it was typed in another.
func typedProgram(typed, runFolder, typedIn string) string {
	if _, err := launch.Find(runFolder, typed); err == nil {
		return typed
	}
	program, _ := launch.Find(typedIn, typed) // One that is in neither folder is reported when it is started.
	return cmp.Or(program, typed)
}

// formatOfGame goes by the program's name, and then by the maps around it.
func formatOfGame(ctx context.Context, game project.Project, command []string) model.Format {
	for _, word := range command {
		switch name := strings.ToLower(filepath.Base(word)); {
		case strings.Contains(name, "so_long"):
			return model.Ber
		case strings.Contains(name, "cub3d"):
			return model.Cub
		}
	}
	listing, _ := game.ListMaps(ctx) // What cannot be listed tells nothing.
	format, _ := export.FormatOf(append(listing.Files, "")[0])
	return format
}

// confirmedCommand shows the command that the game's folder names, since someone else may have written it.
func confirmedCommand(game project.Project) ([]string, error) {
	if game.Run == "" {
		return nil, fmt.Errorf("no program was found in %s; give its command after --, as in: -- ./so_long {map}", game.Folder())
	}
	command, err := launch.Split(game.Run)
	if err != nil {
		return nil, err
	}
	if _, err := launch.Find(game.Root, command[0]); err != nil {
		return nil, err
	}
	shown := strings.ReplaceAll(printable(launch.Quote(command)), "\n", "·")
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil, fmt.Errorf("the game's folder names a command, and there is no terminal on which you can agree to it; to run it, add: -- %s", shown)
	}
	fmt.Fprintf(os.Stderr, "This command will run many times in %s:\n    %s\nIt can change or delete your files. Run it? [y/N] ", printable(game.Root), shown)
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // No answer is a no.
	if !slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer))) {
		return nil, errors.New("nothing was run")
	}
	return command, nil
}

// whileGamesRun calls work with a folder for maps, and shows its progress. The folder
// stays if work says that a command which it has printed needs it.
func whileGamesRun(ctx context.Context, o rehearse.Options, work func(context.Context, rehearse.Options) (keepMaps bool, err error)) error {
	folder, err := rehearse.MakeFolder()
	if err != nil {
		return err
	}
	o.Folder = folder.Path
	o.Progress = func(p rehearse.Progress) {
		showStatus(fmt.Sprintf("[%d/%d] %s", p.Done+1, max(p.Total, p.Done+1), p.Doing))
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	keepMaps, err := work(ctx, o)
	showStatus("")
	if _, isBlocked := errors.AsType[*rehearse.BlockedError](err); keepMaps || isBlocked {
		folder.Keep()
	} else {
		folder.Remove()
	}
	if errors.Is(err, context.Canceled) {
		return errors.New("the run was interrupted, and your game was stopped")
	}
	return err
}

// untilInterrupted lets us stop the games. They have process groups of their own, which the terminal's signals do not reach.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
}

// showStatus rewrites one line of a terminal.
func showStatus(text string) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprint(os.Stderr, "\r\x1b[K", text)
	}
}
