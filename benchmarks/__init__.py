import warnings

warnings.filterwarnings("ignore", module="asyncssh")  # about old kinds of key that it supports
