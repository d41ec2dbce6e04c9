package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
)

// quitPatience is how long a signal waits for the UI goroutine. By then the recovery files have long been written.
const quitPatience = 30 * time.Second

// signalApp answers the signals that end a program with App.Quit, which lets the editor clean up first.
// Fyne's own handler would stop the driver at once, and does not know that a closed terminal sends SIGHUP.
type signalApp struct{ fyne.App }

func (a signalApp) Run() {
	signal.Ignore(os.Interrupt)
	go func() {
		// Fyne installs its handler on a goroutine of its own. That SIGINT is heard again is the only sign of it.
		for signal.Ignored(os.Interrupt) {
			time.Sleep(time.Millisecond)
		}
		<-takeSignals()
		time.AfterFunc(quitPatience, func() { fail(errors.New("the editor does not answer, so it was stopped")) })
		defer func() { _ = recover() }() // fyne.Do can panic if the user has quit in the same instant.
		fyne.Do(a.Quit)
	}()
	a.App.Run()
}

// takeSignals replaces all other handlers of the signals that end the editor.
func takeSignals() <-chan os.Signal {
	wanted := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // It is ignored under nohup.
		wanted = append(wanted, syscall.SIGHUP)
	}
	signals := make(chan os.Signal, 1)
	signal.Reset(wanted...)
	signal.Notify(signals, wanted...)
	return signals
}
