(* The theorem about the estimate for doubles, for every formula and trace that Pairs.v accepts. *)
From Coq Require Import Reals ZArith Lra Lia Psatz Bool List.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Formula Expression.
From Truevec Require Import PairErrors PairTerms PairRanges Pairs PairSteps.
Open Scope R_scope.

(* As `defined`, but the root of zero is left out too: its low part is 0 times infinity. *)
Fixpoint regular (input : nat -> R) (f : formula) : Prop :=
  match f with
  | Argument _ | Whole _ => True
  | Sum a b | Difference a b | Slack a b | Product a b | AngleOf a b =>
      regular input a /\ regular input b
  | Negative a | Size a | OneIfZero a => regular input a
  | Quotient a b => regular input a /\ regular input b /\ meaning input b <> 0
  | Root a => regular input a /\ 0 < meaning input a
  end.

(* So equal ends are the rounded result, and ends that agree on a sign have that of a slack. *)
Definition encloses_rounded (input : nat ->
  R) '((lower, upper) : expr * expr) (result : R) : Prop :=
  finite input lower /\ finite input upper /\
  computed input lower <= rnd result <= computed input upper /\
  (0 <= computed input lower -> 0 <= result) /\ (computed input upper < 0 -> result < 0).

Definition rounds_or_gives_up (input : nat -> R) (ends : expr * expr) (result : R) : Prop :=
  given_up input (fst ends) \/ encloses_rounded input ends result.

(* The bound covers the error, also after it is rounded together with the low part. *)
Definition pair_encloses (input : nat -> R) (h l bound : expr) (X : R) : Prop :=
  (forall e, In e (h :: l :: bound :: nil) -> below input 930 e /\ is_double (computed input e)) /\
  let '(h, l, bound) := (computed input h, computed input l, computed input bound) in
  within (h + l - X) bound /\ h - rnd (bound - l) <= X <= h - rnd (- bound - l).

Lemma ends_of_enclose input h l bound X : pair_encloses input h l bound X ->
  encloses_rounded input (ends_of h l bound) X.
Proof.
  intros (Parts & _ & Lower & Upper).
  destruct (Parts h) as [? H], (Parts l) as [? _], (Parts bound) as [? B]; cbn [In]; auto.
  assert (Finite : forall e, below input 1010 e -> finite input e) by now intros ? [].
  cbn [ends_of encloses_rounded]. do 2 (split; [apply Finite; stays_below |]). clear Finite.
  cbn [computed]. rewrite Rmult_0_l, Rminus_0_l, (rnd_opp (computed input bound)), (rnd_double _ B).
  pose proof (rnd_sum_sign _ _ H (generic_format_opp _ _ _
    (rnd_is_double (computed input bound - computed input l)))) as Sign.
  apply rnd_monotonic in Upper as Above. split; [auto using rnd_monotonic |].
  pose proof (rnd_monotonic 0 X) as Monotonic. rewrite rnd_0 in Monotonic. unfold Rminus in *. lra.
Qed.

Section Walk.
Context {limit : Z} {input : nat -> R} (inputs : binary64_inputs limit input).
Variable fused : bool.
Notation value := (computed input).
Notation tracks := (@tracks input).
Notation fit := (@fit input).

Definition follows (a : option pair) (X : R) : Prop :=
  forall p, a = Some p -> fit p /\ (given_up input (high p) \/ tracks p X).

Lemma checked_follows p X : (fit p -> given_up input (high p) \/ tracks p X) ->
  follows (checked limit p) X.
Proof.
  unfold checked. intros Step q. destruct (fits limit p) eqn:Fits; [| easy]. intros [= <-].
  apply (fits_sound inputs) in Fits. auto.
Qed.

Lemma step_follows step a X Y : follows a X ->
  (forall p, a = Some p -> given_up input (high p) -> given_up input (high (step p))) ->
  (forall p, a = Some p -> tracks p X -> fit p -> fit (step p) ->
             given_up input (high (step p)) \/ tracks (step p) Y) ->
  follows (then_step limit step a) Y.
Proof.
  destruct a as [p |]; [| easy]. intros A Lost Step. apply checked_follows.
  destruct (A p eq_refl) as [? []]; auto.
Qed.

Lemma negated_follows a X : follows a X -> follows (then_step limit negated a) (- X).
Proof. intros A. apply (step_follows _ _ _ _ A); auto using negated_tracks. Qed.

Lemma sum_follows a b X Y : follows a X -> follows b Y -> follows (then_sum limit a b) (X + Y).
Proof.
  destruct a as [p |]; [| easy]. intros A B. apply (step_follows _ _ _ _ B); [now right |].
  destruct (A p eq_refl) as [? []]; [now left; left | right; now apply sum_tracks].
Qed.

Lemma product_follows is_square a b X Y : follows a X -> follows b Y -> (is_square = true ->
  X = Y) ->
  follows (then_product fused limit is_square a b) (X * Y).
Proof.
  destruct a as [p |], b as [q |]; try easy. intros A B Square. cbn [then_product].
  destruct is_moderate eqn:Range; [| easy]. apply checked_follows.
  destruct (A p eq_refl) as [? []]; [now left; left |].
  destruct (B q eq_refl) as [? []]; [now left; right | right; now apply (product_tracks inputs)].
Qed.

Lemma conditioned_follows step a X Y : follows a X ->
  (forall p, given_up input (high p) -> given_up input (high (step p))) ->
  (forall p, tracks p X -> fit p -> is_relative p = true -> fit (step p) -> tracks (step p) Y) ->
  follows (then_step limit step (then_step limit well_conditioned a)) Y.
Proof.
  intros A Lost Step. apply (step_follows _ _ X); [apply (step_follows _ _ _ _ A) | auto |].
  - intros p _. unfold well_conditioned. destruct (is_relative p); [easy | now left].
  - auto using well_conditioned_tracks.
  - intros q Conditioned ? ? ?. right. apply Step; try easy. destruct a as [p |]; [| easy].
    unfold then_step, checked in Conditioned. destruct fits; [| easy]. injection Conditioned as <-.
    unfold well_conditioned. now destruct (is_relative p) eqn:?.
Qed.

Lemma walk_follows f : regular input f -> follows (walk fused limit f) (meaning input f).
Proof.
  induction f; cbn [regular walk meaning]; intros Regular; try easy;
    try (apply sum_follows; try apply negated_follows; tauto).
  - apply checked_follows. right. apply (exactly_tracks (Input index)); [| easy].
    split; [| apply inputs]. split; [| easy]. apply (below_top 920); [apply H | easy].
  - destruct (Z.ltb_spec (Z.abs number) (2 ^ 53)); [| easy]. apply checked_follows. right.
    rewrite <- (value_of_integer input). apply exactly_tracks; [now apply stored_whole |].
    rewrite value_of_integer. now intros ?%Z.leb_le%IZR_le.
  - apply negated_follows. tauto.
  - apply (step_follows _ _ _ _ (IHf Regular)); [cbn; tauto | auto using absolute_tracks].
  - apply product_follows; try tauto. now destruct formula_eq_dec as [-> |].
  - apply product_follows; [tauto | | easy].
    apply (conditioned_follows _ _ (meaning input f2)); [tauto | now right |].
    intros. now apply inverse_tracks.
  - apply (conditioned_follows _ _ (meaning input f)); [tauto | easy |]. intros.
    now apply root_tracks.
  - apply (conditioned_follows _ _ _ _ (IHf Regular)); [| intros; now apply one_for_zero_tracks].
    intros p. cbn. now destruct (never_negative p).
Qed.

Definition least_bound (a : pair) : R :=
  (IZR (error a) + IZR (low_size a) + 1) * u * u * value (magnitude a).

Lemma wide_enough_sound a X bound : tracks a X -> fit a -> is_wide_enough a bound = true ->
  below input 925 bound /\ is_double (value bound) /\ least_bound a <= value bound.
Proof.
  intros A F. destruct bound as [| | | | [] m [| c k | | | | | | | | | |] | | | | | | |]; try easy.
  cbn [is_wide_enough]. rewrite !andb_true_iff, !Z.leb_le.
  intros (((->%same_sound & Exponent) & Wide%IZR_le) & Narrow%IZR_le).
  rewrite !plus_IZR in Wide.
  rewrite mult_IZR, (IZR_Zpower radix2), bpow_plus in Wide, Narrow by lia.
  change (2 ^ 100)%Z with 1267650600228229401496703205376%Z in Narrow.
  change (pow2 106) with 81129638414606681695789005144064 in Wide, Narrow.
  destruct (parts_moderate A F) as (_ & _ & M). pose proof (counts_modest _ F) as Modest.
  assert (Margin : Rabs (value (Const c k)) <= pow2 0)
    by (change (pow2 0) with 1; apply Rabs_le; cbn [computed]; linear).
  assert (below input 0 (Const c k)) by (repeat split; [now apply (below_top 0) | easy]).
  split; [stays_below | split; [apply rnd_is_double |]]. unfold least_bound. cbn [computed].
  pose proof (magnitude_sizeable A F) as S. pose proof (sizeable_sign S) as Sign.
  set (m := value (magnitude a)) in *. destruct (scaled m Modest Sign).
  apply Rle_trans with (rnd (m * ((IZR (error a) + IZR (low_size a) + 2) * u * u))).
  - set (x := m * _). assert (x = m * ((IZR (error a) + IZR (low_size a) + 2) * u * u)) by easy.
    clearbody x m. clear Wide Narrow Margin. rounding S x (u * m). linear.
  - apply rnd_monotonic, Rmult_le_compat_l; linear.
Qed.

Lemma covers_sound a X bound : tracks a X -> fit a -> covers a bound = true ->
  below input 930 bound /\ is_double (value bound) /\ least_bound a <= value bound.
Proof.
  intros A F. destruct bound; try easy; cbn [covers].
  - intros [(? & Double & Least)%(wide_enough_sound _ X) ->%same_sound]%andb_prop; try easy.
    assert (below input 0 (Const 1 (-1020))) by now apply below_constant.
    split; [stays_below | split; [apply rnd_is_double |]]. apply Rle_trans with (1 := Least).
    rewrite <- (rnd_double _ Double) at 1. cbn [computed]. apply rnd_monotonic.
    pose proof (bpow_ge_0 radix2 (-1020)). lra.
  - intros (? & ?)%(wide_enough_sound _ X); try easy. split; [stays_below | easy].
Qed.

Theorem accepted_pair_encloses f h l bound : accepts_pair fused limit f h l bound = true ->
  regular input f -> given_up input h \/ pair_encloses input h l bound (meaning input f).
Proof.
  unfold accepts_pair. intros Accepted Follows%walk_follows. destruct walk as [a |]; [| easy].
  apply andb_prop in Accepted as [[->%same_sound ->%same_sound]%andb_prop Covers].
  destruct (Follows a eq_refl) as [F [| A]]; [now left | right].
  destruct (covers_sound _ _ _ A F Covers) as (? & ? & Least), (parts_moderate A F) as (? & ? & _).
  pose proof (magnitude_sizeable A F) as S. split; [| split].
  - intros e [<- | [<- | [<- | []]]]; (split; [stays_below | easy || apply A]).
  - destruct (scaled _ (counts_modest _ F) (sizeable_sign S)), (is_near _ _ A).
    unfold least_bound in Least. linear.
  - exact (ends_enclose _ _ _ _ _ _ _ S (counts_modest _ F) (is_near _ _ A) Least).
Qed.

End Walk.

Definition estimate_is_right (limit : Z) (f : formula) (ends : expr * expr) : Prop :=
  forall input, binary64_inputs limit input -> regular input f ->
  rounds_or_gives_up input ends (meaning input f).

Theorem accepted_estimate_is_right fused limit f ends :
  accepted fused limit f ends = true -> estimate_is_right limit f ends.
Proof.
  destruct ends as [[| | | h [| | | bound l | | | | | | | |] | | | | | | | |] upper]; try easy.
  intros [Accepted Upper%same_sound]%andb_prop input inputs Regular. cbn [snd] in Upper.
  subst upper.
  destruct (accepted_pair_encloses inputs _ _ _ _ _ Accepted Regular); [now left; left | right].
  now apply ends_of_enclose.
Qed.
