package learn

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"cubber/export/project"
)

// maxClimb is how many folders above a file its game may be.
const maxClimb = 6

// Game learns the game that is in a folder or a little below it, or else the game that the folder is a part of.
func Game(ctx context.Context, folder string) (*Findings, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("there is no folder %s", folder)
	}
	if isShared(folder) && !hasMakefile(folder) {
		return nil, ErrNoGame
	}
	found, err := learn(ctx, folder, true)
	if err == nil && len(found.Levels) == 0 && isPart(folder) { // The two parts may share their maps.
		if whole, err := learn(ctx, filepath.Dir(folder), true); err == nil && len(whole.Levels) > 0 {
			return whole, nil
		}
	}
	if errors.Is(err, ErrNoGame) && !errors.Is(err, ErrSeveralGames) {
		found, err = learnInOddFolder(ctx, folder)
	}
	if errors.Is(err, ErrSeveralGames) {
		return nil, err
	}
	if errors.Is(err, ErrNoGame) && !isTop(folder) {
		found, err = climb(ctx, filepath.Dir(folder))
	}
	if errors.Is(err, ErrNoGame) {
		return learn(ctx, folder, false)
	}
	return found, err
}

// learnInOddFolder learns a game in a subfolder whose name cubber.toml cannot hold. That subfolder becomes its root.
func learnInOddFolder(ctx context.Context, folder string) (*Findings, error) {
	t, err := walk(ctx, folder)
	if err != nil {
		return nil, err
	}
	var game *Findings
	near := filter(t.oddFolders, func(odd string) bool { return depth(odd) <= maxGameDepth })
	for _, odd := range near[:min(len(near), maxMakefiles)] {
		switch found, err := learn(ctx, t.abs(odd), true); {
		case err == nil && game == nil:
			game = found
		case err == nil, errors.Is(err, ErrSeveralGames):
			return nil, ErrSeveralGames
		case !errors.Is(err, ErrNoGame):
			return nil, err
		}
	}
	if game == nil {
		return nil, ErrNoGame
	}
	return game, nil
}

// Around learns the game that a file belongs to. The file need not exist yet.
func Around(ctx context.Context, path string) (*Findings, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return climb(ctx, filepath.Dir(path))
}

// climb searches only folders that look like a game's, so that a file never gets the game of a neighbour.
func climb(ctx context.Context, folder string) (*Findings, error) {
	for range maxClimb {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if isPart(folder) {
			if whole, err := learn(ctx, filepath.Dir(folder), true); !errors.Is(err, ErrNoGame) {
				return whole, err
			}
		}
		if hasMakefile(folder) || !isShared(folder) && (isTop(folder) || len(partsIn(folder)) > 0) {
			if found, err := learn(ctx, folder, !isTop(folder)); !errors.Is(err, ErrNoGame) {
				return found, err
			}
		}
		if isTop(folder) || isShared(folder) {
			break
		}
		folder = filepath.Dir(folder)
	}
	return nil, ErrNoGame
}

// isTop reports whether nothing above the folder can belong to its game.
func isTop(folder string) bool {
	return exists(filepath.Join(folder, project.FileName)) || exists(filepath.Join(folder, ".git"))
}

// isShared reports whether a folder holds all sorts of things, so that a cubber.toml in it would rule too much.
func isShared(folder string) bool {
	home, _ := os.UserHomeDir()
	return folder == filepath.Dir(folder) || folder == filepath.Clean(home) || folder == filepath.Clean(os.TempDir())
}

func hasMakefile(folder string) bool {
	return slices.ContainsFunc(makefileNames, func(name string) bool { return isFile(filepath.Join(folder, name)) })
}

// isPart reports whether the folder is the mandatory or the bonus half of a game.
func isPart(folder string) bool {
	parent := filepath.Dir(folder)
	return !isTop(folder) && !isShared(parent) && hasMakefile(folder) && slices.Contains(partsIn(parent), filepath.Base(folder))
}

// partsIn returns the names of the subfolders for the mandatory part and for the bonus, if each has a Makefile.
func partsIn(folder string) []string {
	var made []string
	for _, entry := range (&tree{root: folder}).list(".") {
		if entry.IsDir() && hasMakefile(filepath.Join(folder, entry.Name())) {
			made = append(made, entry.Name())
		}
	}
	for _, bonus := range filter(made, saysBonus) {
		if i := slices.IndexFunc(made, func(mandatory string) bool { return areParts(mandatory, bonus) }); i >= 0 {
			return []string{made[i], bonus}
		}
	}
	return nil
}

// areParts reports whether two folders are named like mandatory and bonus, or like cub3D and cub3D_bonus.
func areParts(mandatory, bonus string) bool {
	return saysBonus(bonus) && !saysBonus(mandatory) &&
		(mandatoryWords.isIn(mandatory) || slices.Equal(wordsOf(mandatory), slices.DeleteFunc(wordsOf(bonus), bonusWords.has)))
}

func saysBonus(file string) bool { return bonusWords.isIn(file) }
