//go:build unix

package editor

import "testing"

func TestTheCardHasNoEmptyRowForABonusThatOnlyAddsAnOpenExit(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	u.file("art/exit_open.xpm", dotXPM)
	u.file("art/exit.xpm", dotXPM)
	const exit = `void shut(t_game *g) { g->exit = get("art/exit.xpm"); }`
	u.file("main.c", gameSource+exit)
	u.file("main_bonus.c", gameBonusSource+exit+`void more(t_game *g) { g->exit_open = get("art/exit_open.xpm"); }`)
	u.Workspace.Open(u.folder)
	u.wantWords("This is what I found")
	if u.says("SPRITES THAT DIFFER") {
		t.Error("the card has a heading with no sprites under it")
	}
	u.tap("Use this")
	if sprites := u.Doc().Game().Whole.Bonus.Sprites; sprites["exit_open"] == "" {
		t.Errorf("the bonus has the sprites %v", sprites)
	}
}

func TestObjectsThatBothProgramsShareAreCompiledAgain(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	u.file("Makefile", "so_long: main.o\n\tsh link.sh main.o -o so_long\nbonus: PART = -DBONUS\nbonus: so_long\n%.o: %.c\n\techo 'echo flags:$(PART).' > $@\n")
	u.file("link.sh", `cp program.sh "$3"; cat "$1" >> "$3"`)
	u.wantEachPartBuilt("flags:-DBONUS.", "flags:.")
}

func TestTheMandatoryProgramComesBackAfterABonusOfTheSameName(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	u.file("Makefile", "CC = sh compile.sh\nso_long: main.c\n\t$(CC) main.c -o so_long\nbonus: main_bonus.c\n\t$(CC) main_bonus.c -o so_long\n")
	u.file("compile.sh", `cp program.sh "$3"; echo "echo 'made from $1'" >> "$3"`)
	u.wantEachPartBuilt("made from main_bonus.c", "made from main.c")
}

// wantEachPartBuilt opens the game, and builds and runs its bonus and then its mandatory program.
func (u *user) wantEachPartBuilt(bonusOutput, mandatoryOutput string) {
	u.t.Helper()
	u.Workspace.Open(u.folder)
	u.settle()
	u.tap("Use this")
	for _, turn := range [][2]string{{"Bonus", bonusOutput}, {"Mandatory", mandatoryOutput}} {
		u.tap(turn[0])
		u.do("game.run")
		u.tap("Build and run")
		u.wantRun(turn[1])
	}
}
