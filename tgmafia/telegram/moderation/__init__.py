from tgmafia.telegram.services import Feature, Services


def feature(_: Services) -> Feature:
    return Feature()
