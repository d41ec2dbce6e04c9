package texture

import (
	"bytes"
	"hash/maphash"
	"image/color"
)

// keyTable finds a colour by its key. A file may list millions of colours: a
// Go map would take several times the file's size, and this takes about as much.
type keyTable struct {
	seed    maphash.Seed
	slots   []int32 // open addressing; 0 is free, n stands for the nth entry
	keys    []byte  // end to end, all of one length
	colours []color.NRGBA
}

// newKeyTable makes a table for at most count keys.
func newKeyTable(count, keyLength int) *keyTable {
	return &keyTable{
		seed:    maphash.MakeSeed(),
		slots:   make([]int32, 2*count+1),
		keys:    make([]byte, 0, count*keyLength),
		colours: make([]color.NRGBA, 0, count),
	}
}

func (t *keyTable) get(key []byte) (color.NRGBA, bool) {
	if entry := *t.slot(key); entry != 0 {
		return t.colours[entry-1], true
	}
	return color.NRGBA{}, false
}

func (t *keyTable) set(key []byte, colour color.NRGBA) {
	t.keys = append(t.keys, key...)
	t.colours = append(t.colours, colour)
	*t.slot(key) = int32(len(t.colours))
}

// slot finds the place that key has, or would take.
func (t *keyTable) slot(key []byte) *int32 {
	for i := maphash.Bytes(t.seed, key); ; i++ {
		slot := &t.slots[i%uint64(len(t.slots))]
		if *slot == 0 || bytes.HasPrefix(t.keys[int(*slot-1)*len(key):], key) {
			return slot
		}
	}
}
