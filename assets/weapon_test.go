package assets

import (
	"image"
	"strings"
	"testing"
)

func TestEveryWeaponPictureIsItsOwn(t *testing.T) {
	var pictures []*image.NRGBA
	files, err := artFiles.ReadDir("art/weapon")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := WeaponName(strings.TrimSuffix(file.Name(), ".txt"))
		picture := Weapon(name)
		if !isCutOut(picture) {
			t.Errorf("%s is not a figure on a transparent tile", name)
		}
		pictures = append(pictures, picture)
	}
	assertDistinct(t, pictures)
}

// An arm that ended at the side of its picture would be seen cut off in the middle of the view.
func TestAnArmLeavesItsPictureOnlyAtTheBottom(t *testing.T) {
	for _, name := range []WeaponName{"pistol", "pistol-recoil", "sword", "sword-raised", "sword-swung"} {
		picture := Weapon(name)
		for i := range weaponSize - 1 {
			if picture.NRGBAAt(0, i).A|picture.NRGBAAt(weaponSize-1, i).A|picture.NRGBAAt(i, 0).A != 0 {
				t.Fatalf("%s touches an edge at %d", name, i)
			}
		}
	}
}
