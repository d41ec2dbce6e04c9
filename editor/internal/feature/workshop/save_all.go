package workshop

import "slices"

// HasUnsaved reports whether a sheet has pixels that are not saved.
func (f *Feature) HasUnsaved() bool { return slices.ContainsFunc(f.sheets, (*openSheet).modified) }

// SaveAll saves each of those sheets in turn. It stops at one that fails or whose dialog is cancelled.
func (f *Feature) SaveAll() {
	if i := slices.IndexFunc(f.sheets, (*openSheet).modified); i >= 0 {
		f.sheets[i].endDrag()
		f.save(f.sheets[i], f.SaveAll)
	}
}
