package speaker

import "github.com/ebitengine/purego"

// silenceDrivers keeps ALSA, and JACK behind it, from printing a page of errors on a machine without a sound card.
func silenceDrivers() {
	ignore := purego.NewCallback(func() {})
	for _, driver := range []struct{ library, setHandler string }{
		{"libasound.so.2", "snd_lib_error_set_handler"},
		{"libjack.so.0", "jack_set_error_function"},
	} {
		library, err := purego.Dlopen(driver.library, purego.RTLD_LAZY)
		if err != nil {
			continue
		}
		if setHandler, err := purego.Dlsym(library, driver.setHandler); err == nil {
			purego.SyscallN(setHandler, ignore)
		}
	}
}
