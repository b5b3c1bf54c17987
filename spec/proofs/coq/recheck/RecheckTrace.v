(* The recheck's steps with their -0, and how a radius becomes NaN and stays so. *)
From Coq Require Import Reals ZArith Bool List.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Expression Estimate Recheck.
From Truevec Require Import Contract Values Machine ZeroSigns.

Section Steps.
Variable fused : bool.

Definition own_radius (F : facts) (a b : expr) :=
  if polynomial F && negb (rounds F) then MinusZero else lost_in_product fused F a b.

Definition product_radius (F : facts) (exact_a exact_b : bool) (a b : expr * expr) :=
  let with_b := plus_product fused exact_b (own_radius F (fst a) (fst b)) (Abs (fst a)) (snd b) in
  plus_product fused exact_a with_b (Add (Abs (fst b)) (snd b)) (snd a).

(* As `measured`, but what is exact has a radius of -0. *)
Fixpoint ball (f : formula) : expr * expr :=
  let signed g := as_operand (is_exact (facts_of g)) in
  match f with
  | Argument i => (Input i, MinusZero)
  | Whole n => (Const n 0, MinusZero)
  | Sum a b => ball_sum (ball a) (ball b)
  | Difference a b | Slack a b => ball_sum (ball a) (ball_opposite (ball b))
  | Negative a => ball_opposite (ball a)
  | Size a => let x := ball a in (Abs (fst x), snd x)
  | Product a b =>
      let factor g := as_operand (needs_no_sign (facts_of f) (facts_of g)) in
      let x := factor a (ball a) in let y := factor b (ball b) in
      (Mul (fst x) (fst y),
       product_radius (facts_of f) (is_exact (facts_of a)) (is_exact (facts_of b)) x y)
  | Quotient a b =>
      ball_quotient fused (is_exact (facts_of b)) (signed a (ball a)) (signed b (ball b))
  | Root a => ball_root fused (signed a (ball a))
  | OneIfZero a => let x := signed a (ball a) in (or_one (facts_of a) (fst x), snd x)
  | AngleOf _ _ => (zero, zero)
  end.

Definition ends_around (value radius : expr) : expr * expr :=
  let half := plus_product fused false radius (Abs value) roundoff in
  let bound := SelectLess radius above_zero zero (Add half half) in
  (Sub value bound, Sub value (Sub zero bound)).

Definition both_unsigned (a : expr * expr) := (unsigned (fst a), unsigned (snd a)).

Lemma operand_unsigned unguarded a :
  as_operand unguarded (both_unsigned a) = both_unsigned (as_operand unguarded a).
Proof. now destruct unguarded. Qed.

Lemma ball_unsigned f : measured fused f = both_unsigned (ball f).
Proof.
  induction f; cbn [measured ball]; rewrite ?IHf, ?IHf1, ?IHf2, ?operand_unsigned; try reflexivity;
    repeat match goal with |- context [as_operand ?u ?a] => generalize (as_operand u a); intro end.
  - now destruct number.
  - unfold ball_product, product_radius, own_radius, lost_in_product.
    destruct polynomial, rounds, is_exact, is_exact, fused; reflexivity.
  - now destruct is_exact.
  - now destruct fused.
  - unfold or_one. now destruct never_negative.
Qed.

Lemma ball_value f : fst (ball f) = fst (measured fused f).
Proof.
  induction f; cbn [measured ball fst as_operand ball_sum ball_opposite ball_product ball_quotient
                    ball_root]; congruence.
Qed.

Fixpoint arguments_of (f : formula) : list nat :=
  match f with
  | Argument i => i :: nil
  | Whole _ => nil
  | Negative a | Size a | Root a | OneIfZero a => arguments_of a
  | Sum a b | Difference a b | Slack a b | Product a b | Quotient a b | AngleOf a b =>
      arguments_of a ++ arguments_of b
  end.

Section OtherInputs.
Variables one other : nat -> value.
Definition alike e := run one e = run other e.
Definition both_alike a := alike (fst a) /\ alike (snd a).

Ltac one_step := unfold alike; cbn [run_in]; congruence.

Lemma alike_const m k : alike (Const m k). Proof. one_step. Qed.
Lemma alike_neg a : alike a -> alike (Neg a). Proof. one_step. Qed.
Lemma alike_abs a : alike a -> alike (Abs a). Proof. one_step. Qed.
Lemma alike_sqrt a : alike a -> alike (Sqrt a). Proof. one_step. Qed.
Lemma alike_add a b : alike a -> alike b -> alike (Add a b). Proof. one_step. Qed.
Lemma alike_sub a b : alike a -> alike b -> alike (Sub a b). Proof. one_step. Qed.
Lemma alike_div a b : alike a -> alike b -> alike (Div a b). Proof. one_step. Qed.
Lemma alike_times r a b : alike a -> alike b -> alike (Times r a b).
Proof. destruct r; one_step. Qed.
Lemma alike_unless a b x : alike a -> alike b -> alike x -> alike (UnlessLess a b x).
Proof. one_step. Qed.
Lemma alike_select a b x y : alike a -> alike b -> alike x -> alike y -> alike (SelectLess a b x y).
Proof. one_step. Qed.

Create HintDb alike discriminated.
Hint Opaque alike : alike.
Hint Resolve alike_const alike_neg alike_abs alike_sqrt alike_add alike_sub alike_div alike_times
  alike_unless alike_select : alike.
Ltac step_by_step :=
  cbv [ball_sum ball_opposite ball_quotient ball_root sum_residual leading_half twice_inverse
       lost_in_root or_one ends_around roundoff zero above_zero]; split; cbn [fst snd];
  auto 20 with alike nocore.

Lemma operand_alike unguarded a : both_alike a -> both_alike (as_operand unguarded a).
Proof. intros []. unfold as_operand. destruct unguarded; step_by_step. Qed.

Lemma residual_alike a b : alike a -> alike b -> alike (product_residual fused a b).
Proof. destruct fused; cbv [product_residual leading_half]; auto 20 with alike. Qed.

Lemma plus_product_alike skipped c a b : alike c -> alike a -> alike b ->
  alike (plus_product fused skipped c a b).
Proof. destruct skipped; cbn [plus_product]; auto with alike. Qed.

Hint Resolve residual_alike plus_product_alike : alike.

Lemma ball_alike f : (forall i, In i (arguments_of f) -> one i = other i) -> both_alike (ball f).
Proof.
  induction f; cbn [arguments_of ball]; intros E; try specialize (IHf E);
    try specialize (IHf1 ltac:(auto using in_or_app));
    try specialize (IHf2 ltac:(auto using in_or_app));
    [split; [exact (E _ (in_eq _ _)) | reflexivity] | ..];
    repeat match goal with IH : both_alike ?a |- _ =>
      try match goal with |- context [as_operand ?u a] => apply (operand_alike u) in IH end;
      destruct IH end; step_by_step.
  - unfold product_radius, own_radius, lost_in_product, roundoff.
    destruct polynomial, rounds; cbn [andb negb]; auto 9 with alike.
  - destruct never_negative; auto with alike.
Qed.

Lemma ends_alike f : (forall i, In i (arguments_of f) -> one i = other i) ->
  both_alike (ends_around (fst (ball f)) (snd (ball f))).
Proof. intros []%ball_alike. step_by_step. Qed.

Lemma exact_alike f : (forall i, In i (arguments_of f) -> one i = other i) ->
  exact_value one f = exact_value other f.
Proof.
  induction f; cbn [arguments_of exact_value]; intros E; f_equal; auto using in_or_app, in_eq.
Qed.

End OtherInputs.

(* If this input is not finite, then neither is the value. *)
Fixpoint spoils (i : nat) (f : formula) : bool :=
  match f with
  | Argument j => Nat.eqb i j
  | Negative a => spoils i a
  | Product a b => spoils i a || spoils i b
  | _ => false
  end.

(* If this input is not finite, then a residual is NaN. *)
Fixpoint poisons (i : nat) (f : formula) : bool :=
  match f with
  | Sum a b | Difference a b | Slack a b => spoils i a || spoils i b || poisons i a || poisons i b
  | Product a b =>
      poisons i a || poisons i b ||
      (if spoils i f then polynomial (facts_of f) && rounds (facts_of f) else false)
  | Quotient a b => poisons i a || poisons i b
  | Negative a | Size a | Root a | OneIfZero a => poisons i a
  | _ => false
  end.

Variable input : nat -> value.
Definition is_nan (e : expr) : Prop := run input e = NaN.
Definition not_finite (e : expr) : Prop := is_finite_value (run input e) = false.

Ltac of_both a b := unfold is_nan; cbn [run_in]; intros [-> | ->]; [| destruct (run input a)].

Lemma nan_add a b : is_nan a \/ is_nan b -> is_nan (Add a b).
Proof. now of_both a b. Qed.
Lemma nan_sub a b : is_nan a \/ is_nan b -> is_nan (Sub a b).
Proof. now of_both a b. Qed.
Lemma nan_times r a b : is_nan a \/ is_nan b -> is_nan (Times r a b).
Proof. destruct r; now of_both a b. Qed.
Lemma nan_abs a : is_nan a -> is_nan (Abs a).
Proof. unfold is_nan. cbn [run_in]. now intros ->. Qed.
Lemma nan_select a b x y : is_nan a -> is_nan y -> is_nan (SelectLess a b x y).
Proof. unfold is_nan. cbn [run_in]. now intros -> ->. Qed.

Lemma nan_operand unguarded a : is_nan (snd a) -> is_nan (snd (as_operand unguarded a)).
Proof.
  destruct unguarded; [easy |]. unfold is_nan. cbn [as_operand snd run_in]. intros ->.
  now destruct (v_abs _).
Qed.

Lemma nan_plus_product skipped c a b : is_nan c \/ skipped = false /\ is_nan b ->
  is_nan (plus_product fused skipped c a b).
Proof. intros [N | [-> N]]; [destruct skipped |]; cbn; auto using nan_add, nan_times. Qed.

Lemma nan_ends value radius : is_nan radius -> is_nan (fst (ends_around value radius)).
Proof. cbn. auto 8 using nan_sub, nan_select, nan_add. Qed.

Lemma nan_sum_radius a b :
  not_finite (fst a) \/ not_finite (fst b) \/ is_nan (snd a) \/ is_nan (snd b) ->
  is_nan (snd (ball_sum a b)).
Proof.
  cbn [ball_sum snd]. rewrite <- or_assoc. intros [N | []]; auto 6 using nan_add.
  do 2 (apply nan_add; left). apply nan_abs. revert N. unfold not_finite, is_nan.
  cbn [sum_residual run_in].
  destruct (run input (fst a)) as [| [] |], (run input (fst b)) as [| [] |]; now intros [].
Qed.

Lemma nan_product_radius F exact_a exact_b a b :
  is_nan (own_radius F (fst a) (fst b)) \/ exact_a = false /\ is_nan (snd a) \/
  exact_b = false /\ is_nan (snd b) -> is_nan (product_radius F exact_a exact_b a b).
Proof. unfold product_radius. intros [| []]; auto using nan_plus_product. Qed.

Lemma nan_quotient_radius exact_b a b : is_nan (snd a) \/ exact_b = false /\ is_nan (snd b) ->
  is_nan (snd (ball_quotient fused exact_b a b)).
Proof. cbn [ball_quotient snd]. intros []; auto 7 using nan_plus_product, nan_times. Qed.

Lemma nan_root_radius a : is_nan (Sqrt (fst a)) \/ is_nan (snd a) ->
  is_nan (snd (ball_root fused a)).
Proof.
  cbn [ball_root snd plus_product]. unfold lost_in_root.
  intros []; apply nan_select; auto 11 using nan_add, nan_abs, nan_sub, nan_times.
Qed.

Lemma product_not_finite a b : is_finite_value a = false \/ is_finite_value b = false ->
  v_mul a b = NaN \/ exists s, v_mul a b = Infinite s.
Proof. destruct a, b; intros []; try discriminate; cbn; try destruct (Req_bool _ _); eauto. Qed.

Lemma nan_product_residual a b : not_finite a \/ not_finite b ->
  is_nan (product_residual fused a b).
Proof.
  assert (half : forall e, not_finite e -> is_nan (leading_half e)).
  { intros e N. unfold is_nan, not_finite in *. cbn [leading_half run_in].
    destruct (run input e) as [| [] |]; try easy; cbn - [Rmult]; now case Req_bool. }
  destruct fused; cbn [product_residual].
  - intros [E | [s E]]%product_not_finite; unfold is_nan; cbn [run_in]; rewrite E; [easy |].
    now destruct s.
  - intros [N%half | N%half]; auto 8 using nan_add, nan_sub, nan_times.
Qed.

Lemma spoilt i f : is_finite_value (input i) = false -> spoils i f = true ->
  not_finite (fst (ball f)).
Proof.
  intros N. unfold not_finite. induction f; try discriminate; cbn [spoils].
  - now intros <-%Nat.eqb_eq.
  - intros S%IHf. cbn. now destruct (run input _).
  - intros S%orb_prop. cbn [ball fst as_operand run_in].
    destruct (product_not_finite (run input (fst (ball f1))) (run input (fst (ball f2))))
      as [-> | [s ->]]; tauto.
Qed.

Context {inputs_limit : input_limit}.

Lemma accepted_operands f : recheck_accepts fused f = true ->
  match f with
  | Sum a b | Difference a b | Slack a b | Product a b | Quotient a b =>
      recheck_accepts fused a = true /\ recheck_accepts fused b = true
  | Negative a | Size a | Root a | OneIfZero a => recheck_accepts fused a = true
  | AngleOf _ _ => False
  | _ => True
  end.
Proof.
  destruct f; intros [_ A]%andb_prop; fold (recheck_accepts fused) in A; try exact I;
    try exact A; try discriminate A; apply andb_prop in A as [A _]; [apply andb_prop .. |]; exact A.
Qed.

Lemma exact_radius f : recheck_accepts fused f = true -> is_exact (facts_of f) = true ->
  snd (measured fused f) = zero.
Proof.
  intros A E. assert (S : step_fits fused f = true).
  { destruct f; exact (proj1 (andb_prop _ _ A)). }
  apply andb_prop in S as [_ S]. rewrite E in S. exact (same_sound _ _ S).
Qed.

(* So a step that skips the radius of an exact operand loses no NaN. *)
Lemma nan_is_inexact f more : recheck_accepts fused f = true ->
  is_nan (snd (as_operand (is_exact (facts_of f) || more) (ball f))) ->
  is_exact (facts_of f) = false.
Proof.
  intros A. generalize (exact_radius f A). destruct is_exact; [| easy]. rewrite ball_unsigned.
  intros Z. specialize (Z eq_refl). cbn in Z |- *. now destruct (snd (ball f)).
Qed.

Lemma nan_factor a b : let F := facts_of (Product a b) in
  recheck_accepts fused (Product a b) = true ->
  is_nan (snd (as_operand (needs_no_sign F (facts_of a)) (ball a))) \/
  is_nan (snd (as_operand (needs_no_sign F (facts_of b)) (ball b))) ->
  is_nan (snd (ball (Product a b))).
Proof.
  intros F [A B]%accepted_operands [N | N]; apply nan_product_radius; right; [left | right];
    (split; [| exact N]); now apply nan_is_inexact in N.
Qed.

Lemma nan_quotient a b : recheck_accepts fused (Quotient a b) = true ->
  is_nan (snd (as_operand (is_exact (facts_of a)) (ball a))) \/
  is_nan (snd (as_operand (is_exact (facts_of b)) (ball b))) ->
  is_nan (snd (ball (Quotient a b))).
Proof.
  intros [_ B]%accepted_operands [N | N]; apply nan_quotient_radius; [now left | right].
  split; [| exact N]. apply (nan_is_inexact b false B). now rewrite orb_false_r.
Qed.

Theorem poisoned i f : is_finite_value (input i) = false -> recheck_accepts fused f = true ->
  poisons i f = true -> is_nan (snd (ball f)).
Proof.
  intros N. pose proof (fun g => spoilt i g N) as S.
  induction f; try discriminate; intros A; pose proof (accepted_operands _ A) as operands;
    cbn [poisons]; rewrite ?orb_true_iff; cbv beta iota in operands.
  1-3: intros P; apply nan_sum_radius; generalize (S f1) (S f2) (S (Negative f2));
    cbn [spoils ball ball_opposite fst snd]; tauto.
  - exact (IHf operands).
  - exact (IHf operands).
  - destruct operands. intros [[P | P] | P]; [apply nan_factor; auto using nan_operand .. |].
    destruct (spoils i (Product f1 f2)) eqn:E; [| easy]. apply andb_prop in P as [P R].
    apply nan_product_radius. left. unfold own_radius, lost_in_product. rewrite P, R.
    apply nan_abs, nan_product_residual. apply orb_prop in E as [E%S | E%S]; auto.
  - destruct operands. intros []; apply nan_quotient; auto using nan_operand.
  - intros P. apply nan_root_radius. auto using nan_operand.
  - intros P. apply (nan_operand _ (ball f)). auto.
Qed.

End Steps.
