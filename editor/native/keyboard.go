package native

// Keyboard tells the user's layout, for which Fyne has no call. A place is named by what a US keyboard has there,
// with letters as capitals. The symbol is what the key types without Shift, or "". It is called on the UI goroutine.
type Keyboard func(place rune) (scanCode int, symbol string)
