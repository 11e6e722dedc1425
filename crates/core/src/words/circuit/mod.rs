//! What the circuit screen and Qat say.
