import os
import warnings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `tapete` does; idle threads would spin
warnings.filterwarnings("ignore", module="asyncssh")  # about old kinds of key that it supports
