package editor

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/model"
)

func (u *user) wantValid() {
	u.t.Helper()
	if verdict := model.Validate(u.Doc().Level()); !verdict.Valid() {
		u.t.Fatalf("%v in\n%s", verdict.Problems, u.text())
	}
}

func TestAWordBecomesANewLevelOrAPaste(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", strings.Repeat("CCCCC\n", 5))
	u.do("map.from-text")
	u.fill("t€")
	u.wantWords("'€'")
	u.fill("t")
	u.tap("This level")
	u.tap("Make the walls")
	u.drag(2, 2, 2, 2)
	u.wantText("11111\n" + strings.Repeat("00100\n", 4))

	u.do("map.from-text")
	u.fill("ô")
	u.tap("cub3D (.cub)")
	u.tap("Make the walls")
	u.wantValid()
	if !strings.Contains(u.text(), "10111101\n101  101\n") {
		t.Errorf("there is no O in\n%s", u.text())
	}
}

func TestABlackPictureNeedsInvert(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	var black bytes.Buffer
	if err := png.Encode(&black, image.NewGray(image.Rect(0, 0, 20, 10))); err != nil {
		t.Fatal(err)
	}
	u.answers <- u.file("black.png", black.String())
	u.do("map.from-picture")
	u.wantWords("too little floor")
	u.fill("12")
	checks := shown[*ui.Check](u.front())
	checks[len(checks)-1].SetChecked(true)
	u.tap("Make the walls")
	u.wantValid()
	if level := u.Doc().Level(); level.Width != 12 || level.Height() != 6 {
		t.Errorf("the level is\n%s", u.text())
	}
}

func TestPastingArt(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "CCCCC\nCCCCC\nCCCCC\n")
	u.app.Clipboard().SetContent("my room:\r\n```####\r\n#P.#\r\n###\r\n```")
	u.do("edit.paste")
	u.drag(0, 0, 0, 0)
	u.wantText("1111C\n1P01C\n111CC\n")
	u.app.Clipboard().SetContent("    #####\n    #PCE#\n    #####\n")
	u.do("edit.paste-level")
	u.wantText("11111\n1PCE1\n11111\n")
}

func TestAStampIsThereNextTime(t *testing.T) {
	settings := t.TempDir()
	u := newUserIn(t, settings)
	u.openText("a.ber", "1C0000\n000000\n")
	u.do("tool.select")
	u.drag(0, 0, 1, 0)
	u.do("stamp.keep")
	u.drag(1, 1, 5, 1)
	u.wantText("1C0000\n1C1C1C\n")
	u.do("edit.undo")
	u.wantText("1C0000\n000000\n")
	u.key(fyne.KeyX)
	u.drag(3, 0, 3, 0)
	u.wantText("1CC100\n000000\n")

	u.openText("c.cub", header+"111\n")
	u.wantWords("no letter for: collectible")

	next := newUserIn(t, settings)
	next.openText("b.cub", header+"000\n")
	next.do("stamp.paint")
	next.drag(2, 0, 2, 0)
	next.wantText(header + "010\n")
	buttons := shown[*ui.Button](next.front())
	buttons[slices.IndexFunc(buttons, func(b *ui.Button) bool { return b.Props().Hint == "Delete this stamp" })].Tapped(nil)
	next.tap("Delete")
	u.Workspace.CheckDisk()
	u.waitFor("the stamp to go from the first editor", func() bool { return u.button("2×1") == nil })
}

func TestReplacingInTheSelection(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "1x1x\nx001\n")
	u.do("tool.select")
	u.drag(0, 0, 1, 1)
	u.do("edit.replace")
	u.wantWords("This changes 2 cells.")
	u.tap("Replace")
	u.wantText("101x\n0001\n")
	u.do("edit.undo")
	u.wantText("1x1x\nx001\n")
}
